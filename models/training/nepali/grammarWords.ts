// The closed classes. The dictionary gives many of these words a history (हाम्रो = हामी+रो) or lists a namesake
// (मैले = मैलो+ए), and some end as a postposition does, but a writer sees no parts in them.

const forms = (stems: string, endings: string): string[] =>
  stems.split(' ').flatMap((stem) => endings.split(' ').map((ending) => stem + ending));

/** This, that, yonder, which, and what: each takes the same endings of place, amount, kind, manner and size. */
const POINTING = forms('य त्य उ ज क', 'हाँ हीँ हीं ता तै ति ती सो सै सरी सरि स्तो स्ता स्ती स्तै त्रो त्रा त्री त्रै त्ति त्तिकै तिकै');
const TIMES = forms('अ उ ज क प त', 'हिले हिल्यै');
const POSSESSIVES = forms('मेर तेर हाम्र तिम्र आफ्न', 'ो ा ी ै');
/** मै and तैं occur nowhere else, as उस of उसले does. */
const AGENTS = forms('मै तैं तैँ', 'ले');
const HONORIFICS = forms('तपा', 'इ ई इँ ईँ इं ईं');
const CONJUNCTIONS = [...forms('किन जब ता न', 'कि की'), 'तापनि', 'तैपनि', 'अन्त'];
const ADVERBS = 'अझै हालै सधैं सधैँ सबै एकै बढी लागि लागी राम्ररी बेसरी'.split(' ');

export const GRAMMAR_WORDS = [POINTING, TIMES, POSSESSIVES, AGENTS, HONORIFICS, CONJUNCTIONS, ADVERBS].flat();
