import type { BartlebyFrame } from '../../../engine/bartleby/story';
import { SIDES } from '../../../engine/chess/pieces';
import { t } from '../../base/messages';

export function bartlebySquares({ bartlebys, resigned }: BartlebyFrame): string[] {
  return SIDES.flatMap((side) => bartlebys[side]?.square ?? []).concat(resigned ?? []);
}

/** What is drawn on a square, for someone who cannot see it. */
export function describeMarks(frame: BartlebyFrame, square: string): string[] {
  const parts: string[] = [];
  if (frame.frozen.includes(square) && !frame.waived) parts.push(t('board.frozen'));
  else if (frame.refusing.includes(square)) parts.push(t('board.refusing'));
  else if (frame.unasked.includes(square)) parts.push(t('board.unasked'));
  for (const side of SIDES)
    if (frame.bartlebys[side]?.square === square) parts.push(t('board.bartleby', { side }));
  return parts;
}
