// The rules of spelling that the languages of the Tibetan script share, as parts of patterns.
import { oneOf } from './patterns';

const STACK = oneOf(`
  [ཀཁགངཅཆཇཉཏཐདནཔཕབམཙཚཛཝཞཟའཡརལཤསཧཨ]
  [ཀཁགཔཕབམཧ]\u0fb1  [ཀཁགཏཐདནཔཕབམཤསཧ]\u0fb2  [ཀགབཟརས]\u0fb3
  རྐ རྒ རྔ རྗ རྙ རྟ རྡ རྣ རྦ རྨ རྩ རྫ རྐྱ རྒྱ རྨྱ
  ལྐ ལྒ ལྔ ལྕ ལྗ ལྟ ལྡ ལྤ ལྦ ལྷ
  སྐ སྒ སྔ སྙ སྟ སྡ སྣ སྤ སྦ སྨ སྩ སྐྱ སྒྱ སྤྱ སྦྱ སྨྱ སྐྲ སྒྲ སྣྲ སྤྲ སྦྲ སྨྲ`);

/** Each of the five prefix letters, with the stacks that it may stand before. */
const PREFIXED = oneOf(`
  ག[ཅཉཏདནཙཞཟཡཤས]
  ད${oneOf('[ཀགངཔབམ] [ཀགཔབམ]\u0fb1 [ཀགཔབ]\u0fb2')}
  བ${oneOf(`[ཀགཅཏདཙཞཟཤས] [ཀག]\u0fb1 [ཀགས]\u0fb2 [ཀཟརས]\u0fb3 རྐ རྒ རྔ རྗ རྙ རྟ རྡ རྣ རྩ རྫ རྐྱ རྒྱ
    ལྟ ལྡ སྐ སྒ སྔ སྙ སྟ སྡ སྣ སྩ སྐྱ སྒྱ སྐྲ སྒྲ`)}
  མ${oneOf('[ཁགངཆཇཉཐདནཚཛ] [ཁག]\u0fb1 [ཁག]\u0fb2')}
  འ${oneOf('[ཁགཆཇཐདཕབཚཛ] [ཁགཕབ]\u0fb1 [ཁགདཕབ]\u0fb2')}`);

export const ONSET = `(?:${PREFIXED}|${STACK})\u0fad?`;
export const VOWEL = '[\u0f72\u0f74\u0f7a\u0f7c]';
export const FINAL = oneOf('[གངབམ]ས? [ནརལ]ད? [དའས]');

/** Letters, signs and conjuncts that only Sanskrit and other loans use. Native rules say nothing about those. */
export const FOREIGN = new RegExp(
  oneOf(`
    [ཊཋཌཎཥཪཫཬ] \u0f39 \u0f71 [\u0f7b\u0f7d-\u0f8c] [\u0f9a-\u0f9e] \u0fb5 [\u0fba-\u0fbc] [^ལ]\u0fb7
    ཀྐ ཀྟ གྣ ངྐ ངྒ ཙྪ ཛྙ ཛྲ ཉྩ ཉྫ ཏྟ ཏྣ ཏྨ ཏྱ དྡ དྨ དྱ ནྟ ནྠ ནྡ ནྣ ནྱ པྟ མྤ མྦ མྨ རྱ ལླ ལྱ ཨྱ ཤྩ ཤྱ སྠ སྱ`),
  'u',
);
