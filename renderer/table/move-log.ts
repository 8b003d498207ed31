import { read } from '@lichess-org/chessground/fen';
import { isObeyed, OWN_ROLL, refusalCount, refuses } from '../../engine/bartleby/influence';
import type { BartlebyFrame } from '../../engine/bartleby/story';
import { allOnes } from '../../engine/citizens/rules/dice';
import type { AnyFrame } from '../../engine/games/games';
import { list, t } from '../base/messages';
import type { Square } from '../ui/board/squares';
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

/** What was done in a frame, with a move as `write` has it; empty for chance. An order is done once it is obeyed. */
export function actionText(frames: AnyFrame[], index: number, write = moveText): string {
  const frame = frames[index];
  const { event, order } = frame;
  if (order) return isObeyed(frame) ? write(frames[index - 1].fen, order, frame) : '';
  if (event?.type === 'move') return write(frames[index - 1].fen, event.move, frame);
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
    const placing = event.type === 'move' && before.fen === frames[index].fen && before.at < 2;
    const number = placing ? 0 : Number(before.fen.split(' ')[5]);
    const side = event.type === 'resign' ? event.side : before.turn;
    if (rows.at(-1)?.number !== number) rows.push({ number });
    const row = rows[rows.length - 1];
    const text = actionText(frames, index);
    const earlier = row[side];
    const settled = event.type === 'refusals' && !text ? frames[index] : before;
    row[side] = {
      index,
      note: (side === settled.turn && noteOn?.(settled)) || '',
      byComputer:
        event.type === 'move'
          ? event.by === 'computer'
          : Boolean(frames[index].order && earlier?.byComputer),
      text: [earlier?.text, text].filter(Boolean).join(' · '),
      chance: text || event.type === 'move' ? earlier?.chance : frames[index],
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
  if (isObeyed(frame)) return { brief: t('log.obeys'), full: t('log.obeys') };
  const thrown = frame as BartlebyFrame;
  const count = refusalCount(thrown);
  const full = refusalsInWords(thrown) || t(count.rolled > 0 ? 'log.allWilling' : 'log.ownWilling');
  // Pieces that roll one at a time are few enough to name.
  return { brief: count.rolled > 0 && !frame.order ? t('log.refused', count) : full, full };
}

/** Who has refused this turn, waived or not. Empty if nobody has. */
function refusalsInWords({ fen, rolls, refusing }: BartlebyFrame): string {
  const pieces = read(fen);
  const refused = Object.keys(rolls).filter((name) => refuses(rolls[name]));
  const names = [...new Set([...refused, ...refusing])].map((square) =>
    square === OWN_ROLL
      ? t('bartleby.name')
      : t('log.piece', { role: pieces.get(square as Square)?.role ?? 'pawn', square }),
  );
  return names.length > 0 ? t('log.refusing', { count: names.length, names: list(names) }) : '';
}

/** What the dice of `frame` did. Empty where none were thrown. */
export function diceSentence(frame: AnyFrame): string {
  if (frame.event?.type !== 'dice') return '';
  const { values } = frame.event;
  const ones = frame.insured ? 'dice.insured' : 'dice.fatal';
  return t(allOnes(values) ? ones : 'dice.safe', { values: values.join(', ') });
}
