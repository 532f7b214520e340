import { Command } from 'commander';
import { runCommand } from './command';

runCommand(new Command().description("Repeats a paper's experiments, and writes its page in docs/."), 'experiment');
