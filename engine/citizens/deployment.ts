import { KINDS, type Kind } from '../chess/pieces';
import { muster, type Army } from './army';

const LETTER: Record<Kind, string> = { queen: 'Q', rook: 'R', bishop: 'B', knight: 'N', pawn: 'P' };

const CENTRE_OUT = [...'edfcgbha'];
const XINS_RANKS = [1, 2, 3, 4];
const ENTROPYS_HALF = 'rnbqkbnr/pppppppp/8/8';

const HOME: Record<Kind, string[]> = {
  queen: ['d1'],
  rook: ['a1', 'h1'],
  bishop: ['c1', 'f1'],
  knight: ['b1', 'g1'],
  pawn: CENTRE_OUT.map((file) => `${file}2`),
};

const OVERFLOW = XINS_RANKS.flatMap((rank) => CENTRE_OUT.map((file) => `${file}${rank}`));
const PAWN_OVERFLOW = OVERFLOW.filter((square) => !square.endsWith('1'));

export interface Deployment {
  /** The position the round opens with. */
  fen: string;
  /** What does not fit on Xin's half of the board. */
  reserve: Army;
}

export function deploy(army: Army): Deployment {
  const placed = new Map([['e1', 'K']]);
  const reserve = muster(army);
  const fill = (kind: Kind, squares: string[]): void => {
    for (const square of squares) {
      if (reserve[kind] === 0) return;
      if (placed.has(square)) continue;
      placed.set(square, LETTER[kind]);
      reserve[kind]--;
    }
  };
  for (const kind of KINDS) fill(kind, HOME[kind]);
  for (const kind of KINDS) fill(kind, kind === 'pawn' ? PAWN_OVERFLOW : OVERFLOW);

  const xinsHalf = XINS_RANKS.map((rank) =>
    [...'abcdefgh'].map((file) => placed.get(`${file}${rank}`) ?? '.').join(''),
  )
    .reverse()
    .join('/')
    .replace(/\.+/g, (gap) => String(gap.length));
  const castling = (placed.get('h1') === 'R' ? 'K' : '') + (placed.get('a1') === 'R' ? 'Q' : '');
  return { fen: `${ENTROPYS_HALF}/${xinsHalf} w ${castling}kq - 0 1`, reserve };
}
