export const SIDES = ['white', 'black'] as const;
export type Side = (typeof SIDES)[number];

export function opponent(side: Side): Side {
  return side === 'white' ? 'black' : 'white';
}

/** Every kind of piece but the king, strongest first. */
export const KINDS = ['queen', 'rook', 'bishop', 'knight', 'pawn'] as const;
export type Kind = (typeof KINDS)[number];
export type Role = Kind | 'king';
