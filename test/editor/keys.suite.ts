import { eventually } from './harness/eventually';
import type { Writer } from './harness/writer';
import { PLAIN, SENTENCE, sharedWriter, withSignals } from './shared';

const [LEFT, RIGHT] = ['Word+ArrowLeft', 'Word+ArrowRight'];
const [SELECT_LEFT, SELECT_RIGHT] = ['Word+Shift+ArrowLeft', 'Word+Shift+ArrowRight'];
const times = (count: number, key: string): string[] => Array<string>(count).fill(key);

describe('Word keys', () => {
  let writer: Writer;
  sharedWriter((shared) => (writer = shared));

  /** Presses the keys with no pause between them. A typed "x" shows where the cursors were. */
  async function check(keys: string[], expected: string): Promise<void> {
    await writer.press(...keys);
    await eventually(() => writer.text(), expected);
  }

  it('move left', () => check([...times(3, LEFT), 'x'], 'ང་བཅས་ཀྱིས་སློབ་གྲྭ་ནང་xརྫོང་ཁ་ལྷབ་ཨིན།'));
  it('move right', () => check(['Home', RIGHT, RIGHT, 'x'], 'ང་བཅས་ཀྱིས་xསློབ་གྲྭ་ནང་རྫོང་ཁ་ལྷབ་ཨིན།'));
  it('select', () => check(['Home', RIGHT, SELECT_RIGHT, SELECT_RIGHT, 'x'], 'ང་བཅས་xནང་རྫོང་ཁ་ལྷབ་ཨིན།'));
  it('delete right', () => check(['Home', 'Word+Delete', 'Word+Delete', 'x'], 'xསློབ་གྲྭ་ནང་རྫོང་ཁ་ལྷབ་ཨིན།'));

  it('delete left, a shad by itself, and can be undone', async () => {
    // Keys that queue up make one undo step, so the last is pressed alone.
    await check(times(2, 'Word+Backspace'), 'ང་བཅས་ཀྱིས་སློབ་གྲྭ་ནང་རྫོང་ཁ་ལྷབ་');
    await check(['Word+Backspace'], 'ང་བཅས་ཀྱིས་སློབ་གྲྭ་ནང་རྫོང་ཁ་');
    await check(['Mod+z'], 'ང་བཅས་ཀྱིས་སློབ་གྲྭ་ནང་རྫོང་ཁ་ལྷབ་');
  });

  it('keep their order when held down across lines', async () => {
    await writer.write(`${SENTENCE}\n${SENTENCE}`);
    await check([...times(9, LEFT), 'x'], `ང་བཅས་ཀྱིས་སློབ་གྲྭ་ནང་རྫོང་ཁ་xལྷབ་ཨིན།\n${PLAIN}`);
  });

  it('work with several cursors', async () => {
    await writer.write(`${SENTENCE}\nརྫོང་ཁ་/ལྷབ་/ཨིན།`);
    await writer.press('Mod+a', 'Alt+Shift+i');
    await check([LEFT, LEFT, 'Word+Backspace', SELECT_LEFT, 'y'], 'ང་བཅས་ཀྱིས་སློབ་གྲྭ་ནང་yཨིན།\nyཨིན།');
  });

  for (const [name, keys, expected] of [
    ['a move', [LEFT, LEFT, 'x', 'y', LEFT, LEFT, 'z'], 'ང་བཅས་ཀྱིས་སློབ་གྲྭ་zནང་རྫོང་ཁ་xyལྷབ་ཨིན།'],
    ['a selection', [LEFT, SELECT_LEFT, 'Backspace', SELECT_LEFT, 'x'], 'ང་བཅས་ཀྱིས་སློབ་གྲྭ་ནང་xཨིན།'],
    ['a deletion', ['Word+Backspace', 'Word+Backspace', 'x'], 'ང་བཅས་ཀྱིས་སློབ་གྲྭ་ནང་རྫོང་ཁ་ལྷབ་x'],
    ['a move, Delete and Select All', ['Home', RIGHT, 'Delete', 'Mod+a', 'x'], 'x'],
  ] as const) {
    withSignals(`put a character in its place when it overtakes ${name}`, async () => {
      await writer.whileFrozen('host', () => writer.press(...keys));
      await eventually(() => writer.text(), expected);
    });
  }

  withSignals('do not wait for the server', () =>
    writer.whileFrozen('server', () =>
      check(['Word+Backspace', 'Word+Backspace', LEFT, 'x'], 'ང་བཅས་ཀྱིས་སློབ་གྲྭ་ནང་རྫོང་ཁ་xལྷབ་'),
    ),
  );

  withSignals('keep words whole after deleting one that starts as the next does', async () => {
    await writer.write('ང་/ལཱ་/ལུ་/དགའ།');
    await writer.whileFrozen('server', async () => {
      await check(['Home', RIGHT, 'Word+Delete'], 'ང་ལུ་དགའ།');
      await check(['Word+Delete'], 'ང་དགའ།');
    });
  });

  it("stop in other scripts where the editor's own do", async () => {
    const line = "it's  a.b (c), d_e --f 3.5 ";
    const runs = [
      times(6, LEFT).flatMap((key) => [key, key, 'x']),
      ['Home', RIGHT, ...times(6, RIGHT).flatMap((key) => [key, key, 'x'])],
      times(4, 'Word+Backspace')
        .flatMap((key) => [key, key, key, LEFT])
        .concat('x'),
      ['Home', RIGHT, ...times(3, 'Word+Delete').flatMap((key) => [key, key, RIGHT]), 'x'],
    ];
    for (const keys of runs) {
      // The keys reach the extension only on a line that has the script.
      await writer.write(`word ${line}`);
      await writer.seesWords('');
      await writer.press(...keys);
      await eventually(() => writer.text(), /x/);
      await writer.nextFrame();
      const native = await writer.text();
      await writer.write(`རྫོང་ཁ་/ ${line}`);
      await check(keys, native.replace('word', 'རྫོང་ཁ་'));
    }
  });
});
