import { OWN_ROLL, refusalCount } from '../../engine/bartleby/influence';
import type { BartlebyFrame } from '../../engine/bartleby/story';
import { allOnes } from '../../engine/citizens/rules/dice';
import type { AnyFrame } from '../../engine/games/games';
import { t } from '../base/messages';
import { moveText } from './notation';

/** One player's turn: what chance said, if anything, and then what was done. */
export interface Turn {
  /** The last frame of the turn. */
  index: number;
  chance?: AnyFrame;
  text: string;
  byComputer: boolean;
  /** The game's own remark on the turn, if it has one. */
  note: string;
}

export interface LogRow {
  number: number;
  white?: Turn;
  black?: Turn;
}

/** What was done in a frame, in the move list's words; empty for chance. */
export function actionText(frames: AnyFrame[], index: number): string {
  const { event } = frames[index];
  if (event?.type === 'move') return moveText(frames[index - 1].fen, event.move, frames[index]);
  if (event?.type === 'resign') return t('log.resign');
  return event?.type === 'draw' ? t('play.draw') : '';
}

/** The round that frame `last` belongs to, as far as that frame. */
export function moveLog(
  frames: AnyFrame[],
  last: number,
  noteOn?: (frame: AnyFrame) => string,
): LogRow[] {
  const rows: LogRow[] = [];
  let first = last;
  while (frames[first - 1]?.round === frames[last].round) first--;
  for (let index = first + 1; index <= last; index++) {
    const { event } = frames[index];
    if (!event || event.type === 'coin' || event.type === 'choice' || event.type === 'round')
      continue;
    const before = frames[index - 1];
    // Placing the Bartlebys leaves the chess position as it was, and comes before move 1.
    const placing = event.type === 'move' && before.fen === frames[index].fen;
    const number = placing ? 0 : Number(before.fen.split(' ')[5]);
    const side = event.type === 'resign' ? event.side : before.turn;
    if (rows.at(-1)?.number !== number) rows.push({ number });
    const row = rows[rows.length - 1];
    const text = actionText(frames, index);
    const earlier = row[side];
    const settled = event.type === 'refusals' ? frames[index] : before;
    row[side] = {
      index,
      note: (side === settled.turn && noteOn?.(settled)) || '',
      byComputer: event.type === 'move' && event.by === 'computer',
      text: `${earlier?.text ?? ''} ${text}`.trim(),
      chance: text ? earlier?.chance : frames[index],
    };
  }
  return rows;
}

/** What chance said: briefly, and in full. */
export function chanceText(frame: AnyFrame): { brief: string; full: string } {
  const { event } = frame;
  if (event?.type !== 'refusals') {
    const values = event?.type === 'dice' ? event.values : [];
    return { brief: values.join('·'), full: values.join(', ') };
  }
  const each = Object.entries(event.rolls).map(
    ([square, roll]) =>
      `${square === OWN_ROLL ? t('bartleby.name') : square}\u00a0${typeof roll === 'number' ? roll : t(`face.${roll}`)}`,
  );
  const [full, count] = [each.join(', '), refusalCount(frame as BartlebyFrame)];
  return { brief: count.rolled > 0 ? t('log.refused', count) : full, full };
}

/** What the dice of `frame` did. Empty where none were thrown. */
export function diceSentence(frame: AnyFrame): string {
  if (frame.event?.type !== 'dice') return '';
  const { values } = frame.event;
  const ones = frame.insured ? 'dice.insured' : 'dice.fatal';
  return t(allOnes(values) ? ones : 'dice.safe', { values: values.join(', ') });
}
