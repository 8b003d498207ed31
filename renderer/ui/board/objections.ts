import { read } from '@lichess-org/chessground/fen';
import { objection } from '../../../engine/chess/objection';
import type { AnyFrame } from '../../../engine/games/games';
import { t } from '../../base/messages';
import { squaresOf, type Square } from './squares';

/** Why a piece cannot move, or cannot go `to` a square. Empty if it can, or if there is no piece. */
export function objectionTo(frame: AnyFrame, legal: string[], from: Square, to?: Square): string {
  const piece = read(frame.fen).get(from);
  const own = legal.map(squaresOf).filter(([origin]) => origin === from);
  if (!piece || own.some(([, target]) => !to || target === to)) return '';
  const why = objection(frame.fen, from, to);
  // Only a refusal forbids what chess allows. A piece that will do nothing at all says so itself.
  if (!why) return own.length > 0 ? t('illegal.refuses') : '';
  if (why === 'movesOtherwise')
    return t('illegal.movesOtherwise', {
      piece: t(`piece.${piece.role}`),
      how: t(`moves.${piece.role}`),
    });
  return t(`illegal.${why}`, { side: frame.turn });
}
