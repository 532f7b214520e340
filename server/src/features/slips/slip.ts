import type { Span } from '../span';

export type SlipKind = 'doubled-sign' | 'sign-order' | 'stray-sign' | 'doubled-tsheg' | 'impossible-syllable';

export interface Fix {
  title: string;
  /** Replaces the slip. */
  text: string;
}

export interface Slip extends Span {
  kind: SlipKind;
  message: string;
  fixes: Fix[];
  /** Whether the first fix is safe to make unseen. */
  certain: boolean;
}

/** No real stack, nor two syllables run together, come near this many units. Longer ones get no costly search. */
export const LONGEST_SPELLING = 30;

/** Signs that were typed twice or out of order, and the same span typed well. */
export function signSlip(span: Span, isDoubled: boolean, text: string): Slip {
  const [kind, message, title]: [SlipKind, string, string] = isDoubled
    ? ['doubled-sign', 'This sign is typed twice.', 'Remove the doubled sign']
    : ['sign-order', 'These signs are typed out of order.', 'Put the signs in order'];
  return { ...span, kind, message, fixes: [{ title, text }], certain: true };
}
