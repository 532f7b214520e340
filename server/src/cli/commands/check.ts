import type { Command } from 'commander';
import { linesOf } from '../../features/lines';
import { findSlips, type Slip } from '../../features/slips';
import { countWhile } from '../../features/sorted';
import { Job } from '../job';
import { formatOption, readsProse, takesFiles, usesModel, type JobOptions } from '../options';
import { EXIT_SLIPS_FOUND } from '../output';

interface CheckOptions extends JobOptions {
  format: 'text' | 'json';
}

/** Counted from one, and in UTF-16 units, as an editor's Go to Line takes them. */
interface Place {
  file: string;
  line: number;
  column: number;
}

function describe(place: Place, { start, end, kind, message, fixes }: Slip, format: CheckOptions['format']): string {
  if (format === 'text') return `${place.file}:${place.line}:${place.column}: ${message} [${kind}]\n`;
  return JSON.stringify({ ...place, length: end - start, kind, message, fixes: fixes.map(({ text }) => text) }) + '\n';
}

async function check(paths: string[], options: CheckOptions): Promise<void> {
  const job = await Job.start(paths, options);
  for (const input of job.inputs) {
    for await (const passage of job.prose(input, 'detect')) {
      const slips = await findSlips(passage, job.engine.segmenter);
      if (slips.length === 0) continue;
      process.exitCode = EXIT_SLIPS_FOUND;
      const lines = linesOf(passage.text);
      // Editors do not show a byte order mark.
      if (passage.line === 1 && passage.text.startsWith('\ufeff')) lines[0].start++;
      const output = slips.map((slip) => {
        const index = countWhile(lines, ({ start }) => start <= slip.start) - 1;
        const place = { file: input.name, line: passage.line + index, column: slip.start - lines[index].start + 1 };
        return describe(place, slip, options.format);
      });
      await job.write(output.join(''));
    }
  }
}

export function define(command: Command): void {
  usesModel(readsProse(takesFiles(command).addOption(formatOption()))).action(check);
}
