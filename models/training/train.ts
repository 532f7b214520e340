import { Command } from 'commander';
import { runCommand } from './command';

runCommand(
  new Command()
    .description('Rebuilds a shipped model.')
    .option('--out <directory>', 'where to put it, in place of its folder under models/')
    .option('--corpus <files...>', 'more labelled text, such as a corpus exported from the editor'),
  'train',
);
