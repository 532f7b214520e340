#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../../package.json';
import { messageOf } from '../errors';
import { EXIT_FAILURE, exitOnOutputError, report } from './output';

/** A command's file adds its arguments, its options and its action. */
type Loader = () => Promise<{ define: (command: Command) => void }>;

const COMMANDS: [name: string, summary: string, load: Loader][] = [
  ['segment', 'write each line with its words separated', () => import('./commands/segment')],
  ['tag', 'give each word its part of speech, or each piece its role', () => import('./commands/tag')],
  ['count', 'count words, syllables, sentences and characters', () => import('./commands/count')],
  ['check', 'list typing slips, and exit with 1 if there are any', () => import('./commands/check')],
  ['unhint', 'remove the line-break hints of --format hints', () => import('./commands/unhint')],
  ['predict', 'suggest what may come next on each line', () => import('./commands/predict')],
  ['score', "give each line's log-probability and perplexity", () => import('./commands/score')],
  ['rescore', "choose the best of each of a recogniser's N-best lists", () => import('./commands/rescore')],
  ['compound', 'split Nepali words into their parts, or join parts', () => import('./commands/compound')],
  ['evaluate', 'score the model against a labelled corpus', () => import('./commands/evaluate')],
  ['lsp', 'run the language server, for any editor', () => import('./commands/lsp')],
];

async function main(): Promise<void> {
  const program = new Command('tsheg')
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message) => report(message.replace(/^error: /u, '')) });
  // A command pays for loading no other.
  const named = COMMANDS.filter(([name]) => name === process.argv[2]);
  for (const [name, summary, load] of named.length > 0 ? named : COMMANDS) {
    (await load()).define(program.command(name).description(summary));
  }
  await program.parseAsync();
}

process.stdout.on('error', exitOnOutputError);
main().catch((error: unknown) => {
  const wasReported = error instanceof CommanderError;
  if (!wasReported) report(messageOf(error));
  process.exitCode = wasReported && error.exitCode === 0 ? 0 : EXIT_FAILURE;
  // An open standard input would keep the process waiting.
  process.stdin.destroy();
});
