// The job of `tsheg segment` on Intl.Segmenter, given a file and a locale. It goes line by line, since that is its fastest way.
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';

const segmenter = new Intl.Segmenter(process.argv[3], { granularity: 'word' });

function separate(line: string): string {
  let output = '';
  let afterWord = false;
  for (const { segment, isWordLike = false } of segmenter.segment(line)) {
    output += isWordLike && afterWord ? `/${segment}` : segment;
    afterWord = isWordLike || segment === '་';
  }
  return output;
}

async function* separateLines(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let unfinished = '';
  for await (const chunk of chunks) {
    const lines = (unfinished + chunk).split('\n');
    unfinished = lines.pop() ?? '';
    yield lines.map((line) => `${separate(line)}\n`).join('');
  }
  yield separate(unfinished);
}

void pipeline(createReadStream(process.argv[2], 'utf8'), separateLines, process.stdout);
