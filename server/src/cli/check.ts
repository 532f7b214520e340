import { findSlips, loadSpelling, type Slip } from '../features/slips';
import { scan } from '../text/scanner';
import { Job, startEngine, type InputOptions, type ModelOptions } from './job';
import { EXIT_SLIPS_FOUND } from './output';

interface CheckOptions extends InputOptions, ModelOptions {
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

export async function check(paths: string[], options: CheckOptions): Promise<void> {
  const job = new Job(paths, options);
  const spelling = await loadSpelling((await startEngine(options)).segmenter);
  for (const input of job.inputs) {
    let line = 1;
    for await (const piece of job.prose(input, scan)) {
      const lineStarts = Array.from(piece.text.matchAll(/\r\n?|\n/gu), (end) => end.index + end[0].length);
      // Editors do not show a byte order mark.
      lineStarts.unshift(line === 1 && piece.text.startsWith('\ufeff') ? 1 : 0);
      let output = '';
      let index = 0;
      for (const slip of findSlips(piece, spelling)) {
        while (lineStarts[index + 1] <= slip.start) index++;
        const place = { file: input.name, line: line + index, column: slip.start - lineStarts[index] + 1 };
        output += describe(place, slip, options.format);
        process.exitCode = EXIT_SLIPS_FOUND;
      }
      await job.write(output);
      line += lineStarts.length - 1;
    }
  }
}
