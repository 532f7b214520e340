import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadWASM, OnigScanner, OnigString } from 'vscode-oniguruma';
import { INITIAL, parseRawGrammar, Registry } from 'vscode-textmate';
import { expect, it } from 'vitest';
import manifest from '../../client/package.json';
import { ROOT } from '../../scripts/files';

const { grammars } = manifest.contributes;
const registry = new Registry({
  onigLib: loadWASM(readFileSync(join(ROOT, 'node_modules/vscode-oniguruma/release/onig.wasm'))).then(() => ({
    createOnigScanner: (patterns) => new OnigScanner(patterns),
    createOnigString: (text) => new OnigString(text),
  })),
  async loadGrammar(scope) {
    const path = join(ROOT, grammars.find(({ scopeName }) => scopeName === scope)!.path);
    return parseRawGrammar(readFileSync(path, 'utf8'), path);
  },
});

/** The line, with each scoped stretch as <scope text>. */
async function scoped(language: string, line: string): Promise<string> {
  const grammar = await registry.loadGrammar(grammars.find((grammar) => grammar.language === language)!.scopeName);
  const { tokens } = grammar!.tokenizeLine(line, INITIAL);
  return tokens
    .map(({ startIndex, endIndex, scopes: [, scope] }) => {
      const text = line.slice(startIndex, endIndex);
      return scope ? `<${scope.split('.').at(-2)} ${text}>` : text;
    })
    .join('');
}

it.each([
  ['dzongkha', '༄༅། །རྫོང་ཁ་ཨིན༎', '<head-mark ༄༅><shad །> <shad །>རྫོང་ཁ་ཨིན<shad ༎>'],
  ['dzongkha', 'ལོ་༢༠༢༤ ལུ་3.5.', 'ལོ་<numeric ༢༠༢༤> ལུ་<numeric 3.5>.'],
  ['dzongkha', '༼ཀ༽ (ཁ) ༴', '<begin ༼>ཀ<end ༽> <begin (>ཁ<end )> <repetition ༴>'],
  ['tsheg-tags', 'རྫོང་\tbeg', 'རྫོང་\t<beg beg>'],
  ['tsheg-tags', '#\tmid ', '#\t<mid mid> '],
  ['tsheg-tags', 'ཁ་\tend', 'ཁ་\t<end end>'],
  ['tsheg-tags', 'ཁ་\tbegin', 'ཁ་\t<tag begin>'],
  ['tsheg-words', 'རྫོང་ ཁ # why', 'རྫོང་ ཁ <number-sign # why>'],
  ['tsheg-words', 'घरमा = घर+मा', 'घरमा <joint => घर<joint +>मा'],
])('scopes %s: %s', async (language, line, expected) => expect(await scoped(language, line)).toBe(expected));
