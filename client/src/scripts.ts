/** A writing system that the server finds words in, and what the editor needs to show it well. */
export interface Script {
  name: string;
  pattern: RegExp;
  /** Most text in it is in languages that Tsheg must leave alone, so nothing shows until the server claims some. */
  isShared: boolean;
  /** In order of preference. The editor takes the first that is installed. */
  fonts: string[];
  fontPage: string;
  fontSize: number;
  lineHeight: number;
}

export const SCRIPTS: Script[] = [
  {
    name: 'Tibetan',
    pattern: /[\u0f00-\u0fff]/,
    isShared: false,
    fonts: ['DDC Uchen', 'Noto Serif Tibetan', 'Jomolhari', 'Kailasa', 'Microsoft Himalaya'],
    fontPage: 'https://fonts.google.com/noto/specimen/Noto+Serif+Tibetan',
    fontSize: 20,
    lineHeight: 2,
  },
  {
    name: 'Myanmar',
    pattern: /[\u1000-\u109f]/,
    isShared: false,
    fonts: ['Noto Sans Myanmar', 'Padauk', 'Myanmar Text', 'Myanmar Sangam MN'],
    fontPage: 'https://fonts.google.com/noto/specimen/Noto+Sans+Myanmar',
    fontSize: 16,
    lineHeight: 2,
  },
  {
    name: 'Devanagari',
    pattern: /[\u0900-\u097f]/,
    isShared: true,
    fonts: ['Noto Sans Devanagari', 'Nirmala UI', 'Kohinoor Devanagari'],
    fontPage: 'https://fonts.google.com/noto/specimen/Noto+Sans+Devanagari',
    fontSize: 16,
    lineHeight: 1.8,
  },
];

export function hasScript(text: string): boolean {
  return SCRIPTS.some(({ pattern }) => pattern.test(text));
}
