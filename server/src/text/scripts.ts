import { DEVANAGARI_SCRIPT } from './devanagariScript';
import { MYANMAR_SCRIPT } from './myanmarScript';
import type { Script } from './script';
import { TIBETAN_SCRIPT } from './tibetanScript';

export const SCRIPTS: readonly Script[] = [TIBETAN_SCRIPT, MYANMAR_SCRIPT, DEVANAGARI_SCRIPT];

/** The supported script that the unit at `offset` belongs to. */
export function scriptAt(text: string, offset: number): Script | undefined {
  const code = text.charCodeAt(offset);
  for (const script of SCRIPTS) if (code >= script.first && code <= script.last) return script;
  return undefined;
}

/** The normal spelling of the syllable at `start`, in whichever script. */
export function syllableAt(text: string, start: number): string {
  return scriptAt(text, start)?.spellingAt(text, start) ?? '';
}

/** Each finds a character of its script. */
export const SCRIPT_PATTERNS = new Map(
  SCRIPTS.map((script) => [script, new RegExp(`[${String.fromCharCode(script.first, 0x2d, script.last)}]`)]),
);
