// The arguments and options that commands share. Each builder returns its command.
import { InvalidArgumentError, Option, type Command } from 'commander';
import { PROVIDERS, type Provider } from '../inference/runtime';
import { LANGUAGES } from '../languages';

export interface InputOptions {
  encoding: string;
  language?: string;
  markdown?: boolean;
}

export interface ModelOptions {
  model?: string;
  words?: string;
  provider?: Provider;
  cudaRuntime?: string;
  jobs?: number;
}

export type JobOptions = InputOptions & ModelOptions;

export const MARKDOWN_IN_JSON = '--markdown does not go with --format json, which has every token.';

const MOST_JOBS = 64;

/** The first choice is the default. */
export function choice(flags: string, help: string, choices: readonly string[]): Option {
  return new Option(flags, help).choices(choices).default(choices[0]);
}

/** Parses an option's value. */
export function wholeNumber(most: number): (value: string) => number {
  return (value) => {
    if (/^[1-9]\d*$/u.test(value) && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${most}.`);
  };
}

export function formatOption(choices: readonly string[] = ['text', 'json']): Option {
  return choice('-f, --format <name>', 'the form of the output', choices);
}

export function takesFiles(command: Command): Command {
  return command.argument('[files...]', 'standard input if there are none, or for -');
}

export function languageOption(flags: string, help: string): Option {
  return new Option(flags, help).choices(LANGUAGES.map(({ code }) => code));
}

export function readsText(command: Command): Command {
  return command
    .optionsGroup('Input:')
    .addOption(languageOption('-l, --language <code>', "the text's language, which is otherwise detected"))
    .option('--encoding <name>', "the text's encoding, such as utf-16le", 'utf-8');
}

export function readsProse(command: Command): Command {
  return readsText(command)
    .option('--markdown', 'find no words in markup, code and link targets (default: for .md files)')
    .option('--no-markdown', 'read .md files as plain text');
}

export function usesModel(command: Command): Command {
  return command
    .optionsGroup('Model:')
    .option('--model <folder>', 'a model to use in place of the shipped one')
    .addOption(choice('--provider <name>', 'what runs the model', PROVIDERS))
    .option('--cuda-runtime <folder>', 'a GPU build of onnxruntime-node, for --provider cuda');
}

export function findsWords(command: Command): Command {
  return usesModel(command).option('-w, --words <file>', 'a word list, which wins over the model');
}

export function usesCores(command: Command): Command {
  const help = 'how many cores to use on a file (default: by its size)';
  return command.option('-j, --jobs <number>', help, wholeNumber(MOST_JOBS));
}
