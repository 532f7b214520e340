import { burmese } from './burmese';
import { dzongkha } from './dzongkha';
import type { Language } from './language';
import { nepali } from './nepali';

/** The first is the default. */
export const LANGUAGES: readonly Language[] = [dzongkha, burmese, nepali];
