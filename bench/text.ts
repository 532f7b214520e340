const words = (list: string): string[] => list.trim().split(/\s+/u);

const NOUNS = words(`
  འབྲུག རྒྱལ་ཁབ གཞུང མི་སེར སློབ་གྲྭ སློབ་ཕྲུག སློབ་དཔོན རྫོང་ཁ རྫོང་ཁག རྒེད་འོག གཡུས ཁྱིམ ལྷ་ཁང སྨན་ཁང ཚོང་ཁང ཐིམ་ཕུག སྤ་རོ
  སྤུ་ན་ཁ བུམ་ཐང ཨ་པ ཨ་མ ཨ་ལོ ཆ་རོགས སོ་ནམ་པ ཆུ ཤིང མེ་ཏོག ལྟོ ཇ ཨེ་མ ནོར རྟ བྱི་ལི རོ་ཁྱི ལམ སྣུམ་འཁོར གློག་རིག དཔེ་དེབ
  ཡི་གུ ལཱ ཏི་རུ གནམ་གཤིས ཆརཔ ཉིམ ཟླཝ ལོ ཚེས་བཅུ ལམ་སྲོལ ཤེས་ཡོན གསོ་བ ལས་ཁུངས འཆར་གཞི གོ་སྐབས དཀའ་ངལ ཞལ་འཛོམས ང ཁྱོད ཁོ མོ ང་བཅས`);
const MARKERS = words('གི གིས ལུ ལས ནང ཚུ འདི དང ཅིག ཚུ་གི ནང་ལུ འདི་གིས');
const VERBS = words('འབད འགྱོ འོང སླབ ལྷབ བྲི ལྷག བཟོ ཉོ བཙོང བྱིན མཐོང སྡོད ཟ འཐུང བལྟ འགོ་བཙུགས ཕན་ཐོགས གྲོས་བསྟུན་འབད');
const ENDINGS = words('ཡི ནུག དོ ནི་ཨིན དགོ དགོཔ་ཨིན ཚུགས ཡོདཔ་ཨིན་པས དེ་འདུག');
const NAME_PARTS = [
  'ཀ ཁ ག ང ཆ ཉ ཏ ཐ ད ན པ ཕ བ མ ཚ ཞ ཡ ར ལ ཤ ས ཀྲ གྱ སྐ བྱ ལྷ',
  '\u0f72 \u0f74 \u0f7a \u0f7c',
  'ག ང ད ན བ མ ར ལ ས',
].map(words);
const SEED = 0x0f0b;

type Random = (below: number) => number;

function seededRandom(seed: number): Random {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** Noun phrases and a verb. Made-up names and numbers stand for the rare words of real text. */
function madeUpLine(random: Random): string {
  const pick = (list: string[]): string => list[random(list.length)];
  const name = (): string => [0, 1].map(() => NAME_PARTS.map(pick).join('')).join('་');
  const phrase = (): string => {
    const noun = random(8) === 0 ? name() : pick(NOUNS);
    return random(30) === 0 ? `${noun}་ ${random(3000)} ` : `${noun}་${pick(MARKERS)}་${random(3) === 0 ? ' ' : ''}`;
  };
  const sentence = (): string =>
    `${Array.from({ length: 2 + random(6) }, phrase).join('')}${pick(VERBS)}་${pick(ENDINGS)}།`;
  return Array.from({ length: 1 + random(3) }, sentence).join(' ');
}

/** Gives distinct lines up to a size in bytes: made-up ones, or a corpus's phrases in new orders. */
export function textGenerator(corpus?: string): (bytes: number) => string {
  const phrases = corpus === undefined ? undefined : words(corpus);
  return (bytes) => {
    const random = seededRandom(SEED);
    const lines = new Set<string>();
    for (let size = 0, repeats = 0; size < bytes;) {
      const line = phrases
        ? Array.from({ length: 3 + random(10) }, () => phrases[random(phrases.length)]).join(' ')
        : madeUpLine(random);
      if (!lines.has(line)) size += Buffer.byteLength(line) + 1;
      else if (++repeats > lines.size + 100) throw new Error('The corpus is too small to give distinct lines.');
      lines.add(line);
    }
    return [...lines, ''].join('\n');
  };
}
