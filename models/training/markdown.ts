import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { DOCS } from './paths';

export const percent = (share: number): string => (share * 100).toFixed(2);

export function table(header: string[], rows: (string | number)[][]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** Writes docs/experiments/NAME.md. */
export async function writePage(name: string, paragraphs: string[]): Promise<void> {
  const filepath = join(DOCS, 'experiments', `${name}.md`);
  writeFileSync(filepath, await format(paragraphs.join('\n\n'), { ...(await resolveConfig(filepath)), filepath }));
  console.error(`Wrote ${filepath}`);
}
