import type { Script } from './scripts';

/** The editor's settings of these names. */
export interface Layout {
  fontFamily: string;
  fontSize: number;
  lineHeight: number;
  wordWrap: string;
  wrappingStrategy: string;
}

const GENERIC_FAMILY = /(^|,)\s*(monospace|serif|sans-serif)\s*(,|$)/;
/** From here up, a line height is in pixels. */
const LEAST_PIXELS = 8;

/** What the scripts need and the layout lacks. Nothing is made smaller. */
export function missingLayout(current: Layout, scripts: Script[]): Partial<Layout> {
  const missing: Partial<Layout> = {};
  const unnamed = scripts.filter(({ fonts }) => !fonts.some((font) => current.fontFamily.includes(font)));
  if (unnamed.length > 0) {
    // A font that is surely installed must come first, or the script's own would draw the spaces, which it hardly shows.
    const latin = GENERIC_FAMILY.test(current.fontFamily) ? [] : ['monospace'];
    const added = unnamed.flatMap(({ fonts }) => fonts.map((font) => `'${font}'`));
    missing.fontFamily = [current.fontFamily, ...latin, ...added].filter(Boolean).join(', ');
  }
  const fontSize = Math.max(current.fontSize, ...scripts.map((script) => script.fontSize));
  if (current.fontSize < fontSize) missing.fontSize = fontSize;
  const lineHeight = Math.max(...scripts.map((script) => script.lineHeight));
  const inLines = current.lineHeight < LEAST_PIXELS ? current.lineHeight : current.lineHeight / fontSize;
  if (inLines < lineHeight) missing.lineHeight = lineHeight;
  if (current.wordWrap === 'off') missing.wordWrap = 'on';
  if (current.wrappingStrategy !== 'advanced') missing.wrappingStrategy = 'advanced';
  return missing;
}
