// Runs inside the extension host, for what keys and clicks cannot set up or see.
import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import Mocha from 'mocha';
import * as vscode from 'vscode';
import { eventually, HOST_LINE } from './harness/eventually';

const TEXT = 'རྫོང་ཁ་ལྷབ་ཨིན།';

/** A flat file system that has no paths on disk. */
function memoryFiles(files: Map<string, Uint8Array>): vscode.FileSystemProvider {
  const read = (uri: vscode.Uri): Uint8Array => {
    const content = files.get(uri.path);
    if (!content) throw vscode.FileSystemError.FileNotFound(uri);
    return content;
  };
  const refuse = (): never => {
    throw vscode.FileSystemError.NoPermissions();
  };
  return {
    onDidChangeFile: new vscode.EventEmitter<vscode.FileChangeEvent[]>().event,
    watch: () => new vscode.Disposable(() => undefined),
    stat: (uri) =>
      uri.path.endsWith('.txt')
        ? { type: vscode.FileType.File, size: read(uri).length, ctime: 0, mtime: 0 }
        : { type: vscode.FileType.Directory, size: 0, ctime: 0, mtime: 0 },
    readFile: read,
    writeFile: (uri, content) => void files.set(uri.path, content),
    readDirectory: () => [],
    createDirectory: () => undefined,
    delete: refuse,
    rename: refuse,
  };
}

async function copied(): Promise<string> {
  await vscode.commands.executeCommand('tsheg.segmentAndCopy');
  return vscode.env.clipboard.readText();
}

const TESTS: Record<string, () => Promise<void>> = {
  async "ignores a trusted workspace's choice of model"() {
    ok(vscode.workspace.isTrusted);
    await vscode.window.showTextDocument(
      await vscode.workspace.openTextDocument({ content: TEXT, language: 'dzongkha' }),
    );
    await eventually(copied, 'རྫོང་ཁ་/ལྷབ་/ཨིན།');
    strictEqual(vscode.workspace.getConfiguration('tsheg').get('model'), '');
  },

  async 'has every command that the manifest names'() {
    const { commands, keybindings } = vscode.extensions.getExtension('tsheg.tsheg')!.packageJSON.contributes;
    const registered = await vscode.commands.getCommands();
    const named: string[] = [...commands, ...keybindings].map(({ command }) => command);
    deepStrictEqual(
      named.filter((command) => !registered.includes(command)),
      [],
    );
  },

  async 'follows the separator setting and a change of language'() {
    await vscode.workspace.getConfiguration('tsheg').update('separator', '|', true);
    await vscode.languages.setTextDocumentLanguage(vscode.window.activeTextEditor!.document, 'markdown');
    await eventually(copied, 'རྫོང་ཁ་|ལྷབ་|ཨིན།');
    await vscode.workspace.getConfiguration('tsheg').update('separator', undefined, true);
  },

  async 'finds and corrects words in a virtual file'() {
    const files = new Map([['/page.txt', Buffer.from(`${TEXT} ང་བཅས་`)]]);
    vscode.workspace.registerFileSystemProvider('memory', memoryFiles(files));
    const editor = await vscode.window.showTextDocument(vscode.Uri.parse('memory:/page.txt'));
    await eventually(copied, 'རྫོང་ཁ་/ལྷབ་/ཨིན། ང་བཅས་');
    const joint = editor.document.positionAt(TEXT.indexOf('ཨིན'));
    editor.selection = new vscode.Selection(joint, joint);
    await vscode.commands.executeCommand('tsheg.joinWords');
    await eventually(copied, 'རྫོང་ཁ་/ལྷབ་ཨིན། ང་བཅས་');
    await vscode.commands.executeCommand('tsheg.takeBackCorrection');
    await eventually(copied, 'རྫོང་ཁ་/ལྷབ་/ཨིན། ང་བཅས་');
  },
};

export function run(): Promise<void> {
  const mocha = new Mocha({ timeout: 60_000, reporter: Mocha.reporters.Base });
  for (const [title, test] of Object.entries(TESTS)) mocha.suite.addTest(new Mocha.Test(title, test));
  return new Promise((resolve, reject) => {
    mocha
      .run((failures) => (failures > 0 ? reject(new Error(`${failures} failed.`)) : resolve()))
      .on('pass', ({ title }) => console.log(`${HOST_LINE}      ✔ ${title}`))
      .on('fail', ({ title }, error) => console.log(`${HOST_LINE}      ✘ ${title}: ${error.stack}`));
  });
}
