import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import manifest from '../../client/package.json';
import strings from '../../client/package.nls.json';
import { missingLayout } from '../../client/src/layout';
import { hasScript, SCRIPTS } from '../../client/src/scripts';
import { ROOT } from '../../scripts/files';
import { LANGUAGES } from '../../server/src/languages';
import { SEMANTIC_TOKEN_TYPES } from '../../server/src/protocol';

const { commands, menus, configuration, configurationDefaults, semanticTokenTypes, walkthroughs } =
  manifest.contributes;

describe('the manifest', () => {
  it('takes every string from the file that translators replace', () => {
    const used = [...JSON.stringify(manifest).matchAll(/"%([\w.]+)%"/g)].map(([, key]) => key);
    expect(new Set(used)).toEqual(new Set(Object.keys(strings)));
    const settings = Object.values(configuration.properties).map((setting) => setting.markdownDescription);
    expect([...settings, ...commands.map(({ title }) => title)].filter((text) => !/^%.+%$/.test(text))).toEqual([]);
  });

  it('shows only the sample where Tsheg has nothing to do', () => {
    const guarded = menus.commandPalette.filter(({ when }) => when.startsWith('tsheg.')).map(({ command }) => command);
    expect(commands.map(({ command }) => command).filter((id) => !guarded.includes(id))).toEqual(['tsheg.openSample']);
  });

  // An editor that is open while Tsheg is installed hears of new defaults only under its language's own key.
  it("has a key of its own for each of the editor's languages whose defaults it sets", () => {
    const keys = Object.keys(configurationDefaults);
    const own = manifest.contributes.languages.map(({ id }) => `[${id}]`);
    const named = keys.flatMap((key) => key.match(/\[.+?\]/g) ?? []);
    expect(named.filter((key) => !own.includes(key) && !keys.includes(key))).toEqual([]);
  });

  it('lets no workspace choose code or a model', () => {
    for (const name of ['tsheg.model', 'tsheg.provider', 'tsheg.cudaRuntime'] as const) {
      expect(configuration.properties[name].scope).toBe('machine');
    }
  });

  it("declares the server's semantic tokens, and knows the script of each of its languages", () => {
    expect(semanticTokenTypes.map(({ id }) => id)).toEqual(SEMANTIC_TOKEN_TYPES);
    for (const { script } of LANGUAGES) expect(hasScript(String.fromCodePoint(script.first))).toBe(true);
  });

  it('has its pictures, and a guide that names each command and setting', () => {
    for (const { media } of walkthroughs[0].steps) expect(existsSync(join(ROOT, media.image)), media.image).toBe(true);
    const guide = readFileSync(join(ROOT, 'docs/guide.md'), 'utf8').replace(/\s+/g, ' ');
    const titles = Object.entries(strings).flatMap(([key, title]) => (key.startsWith('command.') ? title : []));
    expect([...titles, ...Object.keys(configuration.properties)].filter((name) => !guide.includes(name))).toEqual([]);
  });
});

describe('the layout offer', () => {
  const [tibetan, myanmar] = SCRIPTS;
  const plain = {
    fontFamily: 'Menlo, monospace',
    fontSize: 14,
    lineHeight: 0,
    wordWrap: 'off',
    wrappingStrategy: 'simple',
  };

  it('asks for nothing more once it is accepted', () => {
    const missing = missingLayout(plain, [tibetan, myanmar]);
    expect(missing.fontFamily).toMatch(/^Menlo, monospace, 'DDC Uchen', .*'Padauk'/);
    expect(missingLayout({ ...plain, ...missing }, [tibetan, myanmar])).toEqual({});
  });

  it("never lets the script's font draw the spaces", () => {
    expect(missingLayout({ ...plain, fontFamily: 'Absent' }, [tibetan]).fontFamily).toMatch(/^Absent, monospace, /);
  });

  it('keeps larger sizes, and reads a line height in pixels', () => {
    const large = {
      ...plain,
      fontFamily: 'Jomolhari',
      fontSize: 24,
      wordWrap: 'bounded',
      wrappingStrategy: 'advanced',
    };
    expect(missingLayout({ ...large, lineHeight: 50 }, [tibetan])).toEqual({});
    expect(missingLayout({ ...large, lineHeight: 30 }, [tibetan])).toEqual({ lineHeight: 2 });
  });

  it('is not needed in the dzongkha language', () => {
    const defaults = Object.entries(configurationDefaults['[dzongkha][tsheg-tags][tsheg-words]']);
    const layout = Object.fromEntries(defaults.map(([name, value]) => [name.replace('editor.', ''), value]));
    expect(missingLayout({ ...plain, ...layout }, [tibetan])).toEqual({});
  });
});
