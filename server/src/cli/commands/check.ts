import type { Command } from 'commander';
import { linesOf } from '../../features/lines';
import { proseOf } from '../../features/prose';
import { findSlips, type Slip } from '../../features/slips';
import { withSuggestions } from '../../features/slips/suggestions';
import { countWhile } from '../../text/sorted';
import { Job } from '../job';
import { formatOption, readsProse, takesFiles, usesModel, type JobOptions } from '../options';
import { EXIT_SLIPS_FOUND } from '../output';

interface CheckOptions extends JobOptions {
  format: 'text' | 'json';
  suggest?: boolean;
}

/** Counted from one, and in UTF-16 units, as an editor's Go to Line takes them. */
interface Place {
  file: string;
  line: number;
  column: number;
}

function describe(place: Place, { start, end, kind, message, ...slip }: Slip, options: CheckOptions): string {
  const fixes = slip.fixes.map(({ text }) => text);
  if (options.format === 'json') return JSON.stringify({ ...place, length: end - start, kind, message, fixes }) + '\n';
  const suggests = options.suggest && kind === 'impossible-syllable' && fixes.length > 0;
  const advice = suggests ? ` Perhaps: ${fixes.join(', ')}` : '';
  return `${place.file}:${place.line}:${place.column}: ${message}${advice} [${kind}]\n`;
}

async function check(paths: string[], options: CheckOptions): Promise<void> {
  const job = await Job.start(paths, options);
  const { segmenter } = job.engine;
  for (const input of job.inputs) {
    for await (const passage of job.read(input, 'detect', proseOf)) {
      let slips = await findSlips(passage, segmenter);
      if (slips.length === 0) continue;
      if (options.suggest) slips = await withSuggestions(slips, passage, segmenter);
      process.exitCode = EXIT_SLIPS_FOUND;
      const lines = linesOf(passage.text);
      // Editors do not show a byte order mark.
      if (passage.line === 1 && passage.text.startsWith('\ufeff')) lines[0].start++;
      const output = slips.map((slip) => {
        const index = countWhile(lines, ({ start }) => start <= slip.start) - 1;
        const place = { file: input.name, line: passage.line + index, column: slip.start - lines[index].start + 1 };
        return describe(place, slip, options);
      });
      await job.write(output.join(''));
    }
  }
}

export function define(command: Command): void {
  takesFiles(command)
    .addOption(formatOption())
    .option('--suggest', 'say what an impossible syllable may stand for, the likeliest first');
  usesModel(readsProse(command)).action(check);
}
