import fc from 'fast-check';

export const SEEDED = { seed: 1, numRuns: 100 };

const PARTS = [
  ...['ཆུ་', 'རྫོང་ཁ་', 'ལུ་', 'ཨིན', 'འདུག', 'རྒྱལ་པོས་', 'ཡིན་ནོ', 'ཀཿ', '་', '།', '༢༠', 'ི', 'ུ', 'ྲ', 'ཀ', 'ས'],
  ...['ရေ', 'ကျန်းမာ', 'သည်', '။', 'ို', 'पानी', 'छ', 'हरू', 'ा', '।'],
  ...[' ', '  ', '\t', '\n', '\r\n', '\r', '\u200b', '\u2060', '\u200d', '\ufeff', '😀'],
  ...['tea', '1,000', '.', '(', '"', '#', '=', '+', '-', '@', ','],
];

/** Every supported script, well and badly typed, with what else texts hold. */
export const anyText = fc.string({ unit: fc.constantFrom(...PARTS), maxLength: 40, size: 'max' });
