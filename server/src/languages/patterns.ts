/** A part of a pattern that matches any of these choices, which spaces part. */
export const oneOf = (choices: string): string => `(?:${choices.trim().split(/\s+/u).join('|')})`;
