export const ROLES = ['root', 'single', 'prefix', 'suffix'] as const;
export type Role = (typeof ROLES)[number];

/** A syllable's tag: whether it begins a piece or is inside one, and that piece's role. */
export function tagName(beginsPiece: boolean, role: Role): string {
  return `${beginsPiece ? 'B' : 'I'}-${role}`;
}

export const ROLE_TAGS = ROLES.flatMap((role) => [tagName(true, role), tagName(false, role)]);
export const [B_ROOT, I_ROOT, B_SINGLE, I_SINGLE, B_PREFIX, I_PREFIX, B_SUFFIX, I_SUFFIX] = ROLE_TAGS.keys();
