#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { description, version } from '../../../package.json';
import { messageOf } from '../errors';
import { DEFAULT_SEPARATOR, FORMAT_NAMES } from '../features/formats';
import { PROVIDERS } from '../inference/runtime';
import { LANGUAGES } from '../languages';
import { check } from './check';
import { count } from './count';
import type { EvaluateOptions } from './evaluate';
import { EXIT_FAILURE, exitOnOutputError, report } from './output';
import { segment, unhint } from './segment';

const program = new Command('tsheg')
  .description(description)
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (message) => report(message.replace(/^error: /u, '')) });

function choice(flags: string, help: string, choices: readonly string[]): Option {
  return new Option(flags, help).choices(choices).default(choices[0]);
}

const format = (choices: readonly string[] = ['text', 'json']): Option =>
  choice('-f, --format <name>', 'the form of the output', choices);

function separator(value: string): string {
  if (value === '' || /[\r\n]/u.test(value)) throw new InvalidArgumentError('It must be some text on one line.');
  return value;
}

function readsText(command: Command): Command {
  const codes = LANGUAGES.map(({ code }) => code);
  return command
    .optionsGroup('Input:')
    .addOption(new Option('-l, --language <code>', "the text's language").choices(codes))
    .option('--encoding <name>', "the text's encoding, such as utf-16le", 'utf-8');
}

function readsProse(command: Command): Command {
  return readsText(command)
    .option('--markdown', 'leave out markup, code and link targets (default: for .md files)')
    .option('--no-markdown', 'read .md files as plain text');
}

function usesModel(command: Command): Command {
  return command
    .optionsGroup('Model:')
    .option('--model <folder>', 'a model to use in place of the shipped one')
    .addOption(choice('--provider <name>', 'what runs the model', PROVIDERS))
    .option('--cuda-runtime <folder>', 'a GPU build of onnxruntime-node, for --provider cuda');
}

function findsWords(command: Command): Command {
  return usesModel(command).option('-w, --words <file>', 'a word list, which wins over the model');
}

function fileCommand(name: string, summary: string): Command {
  return program
    .command(name)
    .description(summary)
    .argument('[files...]', 'standard input if there are none, or for -');
}

const segmentCommand = fileCommand('segment', 'write each line with its words separated')
  .addOption(format(FORMAT_NAMES))
  .option('-s, --separator <text>', 'what goes between words in the text format', separator, DEFAULT_SEPARATOR)
  .option('--probabilities', "add each boundary's probability to the json format");
findsWords(readsText(segmentCommand)).action(segment);

const countCommand = fileCommand('count', 'count words, syllables, sentences and characters')
  .addOption(format())
  .addOption(new Option('--frequencies', 'list how often each word occurs, as CSV').conflicts('format'));
findsWords(readsProse(countCommand)).action(count);

const checkCommand = fileCommand('check', 'list typing slips, and exit with 1 if there are any').addOption(format());
usesModel(readsProse(checkCommand)).action(check);

readsText(fileCommand('unhint', 'remove the line-break hints of --format hints')).action(unhint);

const evaluateCommand = program
  .command('evaluate')
  .description('score the model against a labelled corpus')
  .argument('<gold>', 'the corpus, in the corpus or the tags format')
  .addOption(format())
  .option('--train <file>', 'the training corpus, to report on the words that it lacks');
findsWords(readsText(evaluateCommand)).action(async (path: string, options: EvaluateOptions) =>
  (await import('./evaluate')).evaluate(path, options),
);

program
  .command('lsp')
  .description('run the language server, for any editor')
  .option('--stdio', 'talk over standard input and output, which is the default')
  .addOption(new Option('--clientProcessId <id>').hideHelp())
  .action(async () => {
    // The server reads its transport from the arguments as it loads, and looks after its own output.
    process.argv.push('--stdio');
    process.stdout.off('error', exitOnOutputError);
    await import('../lsp/main');
  });

process.stdout.on('error', exitOnOutputError);
program.parseAsync().catch((error: unknown) => {
  const wasReported = error instanceof CommanderError;
  if (!wasReported) report(messageOf(error));
  process.exitCode = wasReported && error.exitCode === 0 ? 0 : EXIT_FAILURE;
  // An open standard input would keep the process waiting.
  process.stdin.destroy();
});
