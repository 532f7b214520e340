import { burmese } from './burmese';
import { dzongkha } from './dzongkha';
import type { Language } from './language';
import { nepali } from './nepali';
import { tibetan } from './tibetan';

/** The first is the default. */
export const LANGUAGES: readonly Language[] = [dzongkha, tibetan, burmese, nepali];
