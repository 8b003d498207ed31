import { KINDS, type Kind } from '../chess/pieces';
import { headcount, muster, type Army } from '../chess/army';

const LETTER: Record<Kind, string> = { queen: 'Q', rook: 'R', bishop: 'B', knight: 'N', pawn: 'P' };

const FILES = 'abcdefgh';
const CENTRE_OUT = [...'edfcgbha'];
const XINS_RANKS = [1, 2, 3, 4];
const ENTROPYS_HALF = 'rnbqkbnr/pppppppp/8/8';

/** Where a square of Xin's half comes in a FEN. */
const place = (square: string): number => 8 * (4 - Number(square[1])) + FILES.indexOf(square[0]);
const [A1, E1, H1] = ['a1', 'e1', 'h1'].map(place);

const HOME: Record<Kind, number[]> = {
  queen: ['d1'].map(place),
  rook: [A1, H1],
  bishop: ['c1', 'f1'].map(place),
  knight: ['b1', 'g1'].map(place),
  pawn: CENTRE_OUT.map((file) => place(`${file}2`)),
};

const OVERFLOW = XINS_RANKS.flatMap((rank) => CENTRE_OUT.map((file) => place(`${file}${rank}`)));
const PAWN_OVERFLOW = OVERFLOW.slice(FILES.length);

export interface Deployment {
  /** The position the round opens with. */
  fen: string;
  /** What does not fit on Xin's half of the board. */
  reserve: Army;
}

export function deploy(army: Army): Deployment {
  const placed = new Array<string>(OVERFLOW.length).fill('');
  placed[E1] = 'K';
  const reserve = muster(army);
  const fill = (kind: Kind, squares: number[]): void => {
    for (const square of squares) {
      if (reserve[kind] === 0) return;
      if (placed[square]) continue;
      placed[square] = LETTER[kind];
      reserve[kind]--;
    }
  };
  for (const kind of KINDS) fill(kind, HOME[kind]);
  for (const kind of KINDS) fill(kind, kind === 'pawn' ? PAWN_OVERFLOW : OVERFLOW);

  const castling = (placed[H1] === 'R' ? 'K' : '') + (placed[A1] === 'R' ? 'Q' : '');
  return { fen: `${ENTROPYS_HALF}${writeRanks(placed)} w ${castling}kq - 0 1`, reserve };
}

/** Nearly every army fits, which is known without placing it. */
export function reserveOf(army: Army): Army {
  return headcount(army) <= PAWN_OVERFLOW.length ? muster() : deploy(army).reserve;
}

/** In FEN, with a slash before each rank. */
function writeRanks(letters: string[]): string {
  let text = '';
  for (let first = 0; first < letters.length; first += FILES.length) {
    let gap = 0;
    text += '/';
    for (let i = first; i < first + FILES.length; i++) {
      if (letters[i]) text += `${gap || ''}${letters[i]}`;
      gap = letters[i] ? 0 : gap + 1;
    }
    text += gap || '';
  }
  return text;
}
