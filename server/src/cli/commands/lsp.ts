import { Option, type Command } from 'commander';
import { exitOnOutputError } from '../output';

async function serve(): Promise<void> {
  // The server reads its transport from the arguments as it loads, and looks after its own output.
  process.argv.push('--stdio');
  process.stdout.off('error', exitOnOutputError);
  await import('../../lsp/main');
}

export function define(command: Command): void {
  command
    .option('--stdio', 'talk over standard input and output, which is the default')
    .addOption(new Option('--clientProcessId <id>').hideHelp())
    .action(serve);
}
