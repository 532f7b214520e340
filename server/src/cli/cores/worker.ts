// A process that answers each question in turn. At any failure it ends, and the command does the work and reports it.
import { on } from 'node:events';
import { Engine } from '../../features/engine';
import { readWordList } from '../../features/strictWordList';
import { limitInlining } from '../inlining';
import { fromPlain, toPlain, type Answer, type Question, type Setup } from './messages';

async function serve(): Promise<void> {
  limitInlining();
  const messages = on(process, 'message') as AsyncIterableIterator<[unknown]>;
  const [setup] = (await messages.next()).value as [Setup];
  const wordList = setup.words === undefined ? undefined : readWordList(setup.words, 'words');
  const engine = await Engine.start({ ...setup, wordList });
  for await (const [message] of messages) {
    const { text, above } = message as Question;
    const { marks, probabilities, languages } = await engine.segment(
      text,
      { above: fromPlain(above) },
      setup.probabilities,
    );
    process.send?.({ marks, probabilities, verdicts: toPlain(languages.verdicts) } satisfies Answer);
  }
}

void serve();
