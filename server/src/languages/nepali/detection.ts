// Hindi and Marathi share the script, and most of their nouns, with Nepali. Their grammar tells them apart.
import { KeyCache } from '../../text/keyCache';
import type { Scan } from '../../text/scanner';
import { syllableAt } from '../../text/scripts';
import { BREAK, EMPTY_KEY, extendKey } from '../../text/syllables';
import { oneOf } from '../patterns';

/** Matches one of these words, or a word that has one of these endings after two letters or more. */
function markers(words: string, endings: string): RegExp {
  return new RegExp(`^${oneOf(words)}$|(?<=..)${oneOf(endings)}$`, 'u');
}

const NEPALI = markers(
  `र छ छन् छैन छैनन् छौ[ँं]? छु थियो थिए थिइन् थिएन थिएँ भयो भएर? भएक[ोाी] होइन हुन[ेु]? हुन् हुँदा भनेर? भन्ने पनि अनि
   गर्न[ेु]? गरेर? गर्दा गर्दै लागि यो त्यो त्यस.* [यक]स्तो जस्त[ैो] यस(?:को|का|ले|मा|लाई) [उज]स(?:ले|लाई|मा) उन(?:ले|लाई) मैले मलाई
   मेरो हाम्रो तिम्रो आफ्न[ोा] हामी.* तिमी.* तपाई.* उहाँ.* धेरै केह[िी] कुनै सबै एउटा राम्रो किनभने अहिले भन्दा बाट .+[ऱर]्यो`,
  `हर[ुू](?:को|का|की|मा|ले|लाई|बाट)? ...लाई .बाट [िइ]एक[ोाी] ेको भन्दा सम्म सँगै? (?:[नरदक]्|ँ)द?छ(?:न्|ु|ौ[ँं]?)?
   छन् नेछु? [ँ्]दैन(?:न्)? ु?होस् ुपर्छ ुभयो इयो रियो`,
);

const HINDI_OR_MARATHI = markers(
  `है हैं हूँ हूं में नही[ँं] और यह वह इस इसे उसे इसके उसके इसकी उसकी किया किए गया गई हुआ हुई हुए था थे थी लिए लिये से ने
   करें करन[ेा] करत[ाीे] रह[ाी] सकत[ाीे] चाहि(?:ए|ये) कोई कुछ क्या क्यों लेकिन भी मैं मुझे हम हमें तुम आपक[ाीे] अपन[ाीे] बहुत अगर सभी
   आहे आहेत नाही नाहीत आणि किंवा होत[ाीे] झाल[ाीे] केल[ाीे] हे ह्या मी आम्ही तुम्ही मला माझ[ाीे] त्याच[ाीे] त्यां.* पण म्हण.* खूप काय
   साठी पासून मधील कर[ाू] करत करणे करण्या.* करीता असल्या.* पाहिजे हवे`,
  `ों ओं ें [ेए]ंग[ेी] ेग[ाी] च्या ाच[ाे] ांच[ाीे] ांना ासाठी ण्यास ण्यात ायच[ाीे] ळ.*`,
);

const OWN = 1;
const OTHER = 2;
const SHARED = 3;
// The patterns cost more than all the rest of reading Nepali, so each word meets them once.
const sides = new KeyCache(80_000);

function sideOf({ text, syllables: { starts } }: Scan, from: number, to: number): number {
  let word = '';
  for (let row = from; row < to; row++) word += syllableAt(text, starts[row]);
  if (HINDI_OR_MARATHI.test(word)) return OTHER;
  return NEPALI.test(word) ? OWN : SHARED;
}

/** True or false where the line's words clearly favour one side. */
export function isNepali(scan: Scan, from: number, to: number): boolean | undefined {
  const { starts, keys } = scan.syllables;
  let own = 0;
  let others = 0;
  for (let row = from, first = from, key = EMPTY_KEY; row < to; row++) {
    if (starts[row] !== BREAK) {
      key = extendKey(key, keys[row]);
      continue;
    }
    const side = sides.get(key) || sides.add(key, sideOf(scan, first, row));
    if (side === OWN) own++;
    else if (side === OTHER) others++;
    first = row + 1;
    key = EMPTY_KEY;
  }
  if (own > 2 * others) return true;
  return others > own ? false : undefined;
}
