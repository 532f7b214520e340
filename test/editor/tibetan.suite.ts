import { match } from 'node:assert';
import { eventually } from './harness/eventually';
import type { Writer } from './harness/writer';
import { SENTENCE, sharedWriter } from './shared';

const TIBETAN = 'དེ་/ནས་/རྒྱལ་པོ/ས་/བློན་པོ་/རྣམས་/ལ་/འདི་/སྐད་/ཅེས་/སྨྲས་/སོ།';

describe('Tibetan', () => {
  let writer: Writer;
  sharedWriter((shared) => (writer = shared));

  it("is told from Dzongkha line by line, and the status bar names the cursor's", async () => {
    await writer.write(`${SENTENCE}\nEnglish\n${TIBETAN}`);
    for (const language of ['Tibetan', '', 'Dzongkha']) {
      await eventually(() => writer.language(), language);
      // An open list of suggestions would take the up arrow.
      await writer.press('Home', 'ArrowLeft');
    }
  });

  it('can be chosen for a file, which remembers it', async () => {
    await writer.open('chosen.txt');
    await eventually(() => writer.language(), 'Dzongkha');
    await writer.page.locator('[id="tsheg.tsheg.language"]').click();
    await eventually(() => writer.choices(), ['Detect Line by Line', 'Dzongkha', 'Tibetan']);
    await writer.pick('Tibetan');
    await eventually(() => writer.language(), 'Tibetan');
    await writer.command('View: Close Editor$', 'View: Close Editor');
    await eventually(() => writer.language(), 'Dzongkha');
    await writer.open('chosen.txt');
    await eventually(() => writer.language(), 'Tibetan');
    await writer.chooseLanguage('Detect');
    await eventually(() => writer.language(), 'Dzongkha');
  });

  it('keeps its tsheg when a fused particle is deleted, and takes the particle along with its host', async () => {
    const right = Array<string>(2).fill('Word+ArrowRight');
    await writer.write(TIBETAN);
    await writer.press('Home', ...right, ...right, 'Word+Backspace');
    await eventually(() => writer.text(), /^དེ་ནས་རྒྱལ་པོ་བློན་པོ་/);
    await writer.write(TIBETAN);
    await writer.press('Home', ...right, 'Word+Delete');
    await eventually(() => writer.text(), /^དེ་ནས་བློན་པོ་/);
  });

  it('has a hover, and colours by part of speech while that is on', async () => {
    await writer.write(TIBETAN);
    match(await writer.hoverOver('སྨྲས་'), /verb/i);
    const colours = async () =>
      new Set(await Promise.all(['བློན་པོ', 'སྨྲས', 'འདི'].map((word) => writer.colourOf(word)))).size;
    await eventually(colours, 1);
    await writer.withSetting('colourPartsOfSpeech', true, () => eventually(colours, 3));
    await eventually(colours, 1);
  });
});
