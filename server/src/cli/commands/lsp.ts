import { Option, type Command } from 'commander';
import { exitOnOutputError } from '../output';

async function serve(): Promise<void> {
  // The server looks after its own output.
  process.stdout.off('error', exitOnOutputError);
  await import('../../lsp/main');
}

export function define(command: Command): void {
  command
    .option('--stdio', 'talk over standard input and output, which is the default')
    .addOption(new Option('--clientProcessId <id>').hideHelp())
    .action(serve);
}
