import type { Script } from './scripts';

/** The editor's settings of these names. */
export interface Layout {
  fontFamily: string;
  fontSize: number;
  lineHeight: number;
  wordWrap: string;
  wrappingStrategy: string;
}

const GENERIC_FAMILY = /,?\s*\b(monospace|serif|sans-serif)\s*$/;
/** From here up, a line height is in pixels. */
const LEAST_PIXELS = 8;

/** What the scripts need and the layout lacks. Nothing is made smaller. */
export function missingLayout(current: Layout, scripts: Script[]): Partial<Layout> {
  const missing: Partial<Layout> = {};
  const unnamed = scripts.filter(({ fonts }) => !fonts.some((font) => current.fontFamily.includes(font)));
  if (unnamed.length > 0) {
    // The writer's own fonts stay first, for Latin text. A generic family goes last, or it would take the script.
    const added = unnamed.flatMap(({ fonts }) => fonts.map((font) => `'${font}'`));
    const own = current.fontFamily.replace(GENERIC_FAMILY, '');
    missing.fontFamily = [own, ...added, 'monospace'].filter(Boolean).join(', ');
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
