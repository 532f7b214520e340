import { dzongkha } from './dzongkha';
import type { Language } from './language';

/** The first is the default. */
export const LANGUAGES: readonly Language[] = [dzongkha];
