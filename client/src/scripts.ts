/** A writing system that the server finds words in, and what the editor needs to show it well. */
export interface Script {
  pattern: RegExp;
  /** In order of preference. The editor takes the first that is installed. */
  fonts: string[];
  fontPage: string;
  fontSize: number;
  lineHeight: number;
}

const SCRIPTS: Script[] = [
  {
    pattern: /\p{Script=Tibetan}/u,
    fonts: ['DDC Uchen', 'Noto Serif Tibetan', 'Jomolhari', 'Kailasa', 'Microsoft Himalaya'],
    fontPage: 'https://fonts.google.com/noto/specimen/Noto+Serif+Tibetan',
    fontSize: 20,
    lineHeight: 2,
  },
];

export function scriptOf(text: string): Script | undefined {
  return SCRIPTS.find(({ pattern }) => pattern.test(text));
}
