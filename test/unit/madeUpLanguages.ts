// Languages whose models are a line of code each, to stand in for server/src/languages.
import type { Language, WordFinder } from '../../server/src/languages/language';
import { DEVANAGARI_SCRIPT } from '../../server/src/text/devanagariScript';
import { UNSURE, WORD } from '../../server/src/text/marks';
import { MYANMAR_SCRIPT } from '../../server/src/text/myanmarScript';
import { syllableAt } from '../../server/src/text/scripts';
import { BREAK } from '../../server/src/text/syllables';
import { TIBETAN_SCRIPT } from '../../server/src/text/tibetanScript';

export const loaded = new Set<string>();

function language(code: string, script, { reach = 0, mark }, more: Partial<Language> = {}): Language {
  const finder: WordFinder = {
    reach,
    knowsSyllable: () => false,
    async markWords(scan) {
      const { starts, length } = scan.syllables;
      for (let row = 1; row < length; row++) if (starts[row] !== BREAK) mark(scan, starts[row], row);
    },
  };
  const load = async () => (loaded.add(code), finder);
  return { code, name: code, script, isWellFormed: (spelling) => spelling !== code, load, ...more };
}

/** A line is decided by whichever of two syllables it has more of. */
function detection(yes: string, no: string, presumed: boolean, refusal?: string) {
  const detector = ({ text, syllables: { starts } }, from, to) => {
    const spellings = Array.from<number, string>(starts.subarray(from, to), (start) => syllableAt(text, start));
    const lead = spellings.filter((each) => each === yes).length - spellings.filter((each) => each === no).length;
    return lead === 0 ? undefined : lead > 0 || (refusal !== undefined && 'refused');
  };
  return { detection: { load: async () => detector, presumed, refusal } };
}

const eachSyllable = { mark: ({ marks }, start) => (marks[start] |= WORD | UNSURE) };

/** As well as each syllable, a final འི is a word. A syllable joins the one before if the fifth before is ཚོ. */
const fusing = {
  reach: 5,
  mark({ text, marks, syllables: { starts } }, start, row) {
    const before = starts.subarray(Math.max(0, row - 5), row);
    if (before.includes(BREAK) || syllableAt(text, before[0]) !== 'ཚོ') marks[start] |= WORD;
    const spelling = syllableAt(text, start);
    if (/.འི$/.test(spelling) && text.startsWith(spelling, start)) marks[start + spelling.length - 2] |= WORD;
  },
};

export const LANGUAGES = [
  language('dz', TIBETAN_SCRIPT, eachSyllable),
  language('bo', TIBETAN_SCRIPT, fusing, {
    ...detection('ཡིན', 'ཨིན', false),
    fusion: {
      isParticle: (ending) => ['འི', 'ས'].includes(ending),
      unfused: (host) => (host === 'མཐ' ? 'མཐའ' : host),
    },
  }),
  language('my', MYANMAR_SCRIPT, eachSyllable, detection('မ', 'ဇ', true, 'This is Zawgyi.')),
  language('ne', DEVANAGARI_SCRIPT, { mark() {} }, detection('छ', 'है', false)),
];
