// One spelling for all the ways of typing a Myanmar syllable. For lookups only, never for the document.

/** The order in which Unicode stores a letter's signs: medials, vowels, dot below, asat, virama and visarga. */
const SIGN_ORDER = [
  ...['\u103b', '\u103c', '\u103d', '\u103e', '\u1031', '\u102d', '\u102e', '\u1032', '\u102f', '\u1030'],
  ...['\u102b', '\u102c', '\u1036', '\u1037', '\u103a', '\u1039', '\u1038'],
];
const ASAT = '\u103a';
/** In a contraction such as ယောက်ျား or ကျွန်ုပ်, a final consonant takes a vowel, and its asat comes first. */
const CONTRACTION = /^([^\u1031]*[\u102c\u102f][^\u1031]*)\u103a/u;

const LETTERS_FOR_DIGITS: Record<string, string> = { '၀': 'ဝ', '၄': '၎', '၇': 'ရ', '၈': 'ဂ' };

/** What people type, and the letter that it looks like. */
const LOOKALIKES: [RegExp, string][] = [
  [/\u1025(?=\u1037?[\u102c\u1039\u103a])/gu, 'ဉ'],
  [/\u1009\u102e/gu, '\u1026'],
  [/\u1005\u103b/gu, 'ဈ'],
  [/\u101e\u103c/gu, 'ဩ'],
  [/\u1029\u1031\u102c\u103a/gu, 'ဪ'],
];

/** In storage order, without the copies that overprint. The signs of other languages keep their order, in front. */
function tidySigns(signs: string): string {
  const ordered = [...new Set(signs)].sort((a, b) => SIGN_ORDER.indexOf(a) - SIGN_ORDER.indexOf(b));
  return ordered.join('').replace(CONTRACTION, `${ASAT}$1`);
}

export function normalizeMyanmar(syllable: string): string {
  const tidy = syllable
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replaceAll('\u1026', '\u1025\u102e')
    .replace(/[၀၄၇၈]/gu, (digit) => LETTERS_FOR_DIGITS[digit])
    .replace(/\p{M}{2,}/gu, tidySigns)
    .normalize();
  return LOOKALIKES.reduce((spelling, [typed, meant]) => spelling.replace(typed, meant), tidy);
}
