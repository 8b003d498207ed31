import { refuses } from '../../engine/bartleby/influence';
import { san } from '../../engine/chess/notation';
import type { GameEvent } from '../../engine/events';
import type { AnyFrame } from '../../engine/games';
import { t } from '../messages';

/** One player's turn: what chance said, if anything, and then what was done. */
export interface Turn {
  /** The last frame of the turn. */
  index: number;
  chance?: GameEvent;
  text: string;
  byComputer: boolean;
}

export interface LogRow {
  number: number;
  white?: Turn;
  black?: Turn;
}

/** Notation is slow to make, so each move's is made once. */
const notations = new WeakMap<AnyFrame, string>();

export function moveText(fenBefore: string, move: string): string {
  if (move === 'pass') return t('log.pass');
  return /[@*]/.test(move) ? move : san(fenBefore, move);
}

function notation(before: AnyFrame, frame: AnyFrame, move: string): string {
  if (move === 'pass') return moveText(before.fen, move);
  const text = notations.get(frame) ?? moveText(before.fen, move);
  notations.set(frame, text);
  return text;
}

/** What was done in a frame, in the move list's words; empty for chance. */
export function actionText(frames: AnyFrame[], index: number): string {
  const { event } = frames[index];
  if (event?.type === 'move') return notation(frames[index - 1], frames[index], event.move);
  if (event?.type === 'resign') return t('log.resign');
  return event?.type === 'draw' ? t('play.draw') : '';
}

/** The round that frame `last` belongs to, as far as that frame. */
export function moveLog(frames: AnyFrame[], last: number): LogRow[] {
  const rows: LogRow[] = [];
  const first = frames.findIndex((frame) => frame.round === frames[last].round);
  for (let index = first + 1; index <= last; index++) {
    const { event } = frames[index];
    if (!event || event.type === 'coin') continue;
    const before = frames[index - 1];
    // Placing the Bartlebys leaves the chess position as it was, and comes before move 1.
    const placing = event.type === 'move' && before.fen === frames[index].fen;
    const number = placing ? 0 : Number(before.fen.split(' ')[5]);
    const side = event.type === 'resign' ? event.side : before.turn;
    if (rows.at(-1)?.number !== number) rows.push({ number });
    const row = rows[rows.length - 1];
    const text = actionText(frames, index);
    const earlier = row[side];
    row[side] = {
      index,
      byComputer: event.type === 'move' && event.by === 'computer',
      text: `${earlier?.text ?? ''} ${text}`.trim(),
      chance: text ? earlier?.chance : event,
    };
  }
  return rows;
}

/** What chance said: briefly, and in full. */
export function chanceText(event: GameEvent): { brief: string; full: string } {
  if (event.type !== 'refusals') {
    const values = event.type === 'dice' ? event.values : [];
    return { brief: values.join('·'), full: values.join(', ') };
  }
  const rolls = Object.entries(event.rolls);
  const refused = rolls.filter(([, roll]) => refuses(roll)).length;
  const each = rolls.map(
    ([square, roll]) =>
      `${square === 'bartleby' ? t('bartleby.name') : square}\u00a0${typeof roll === 'number' ? roll : t(`face.${roll}`)}`,
  );
  return { brief: t('log.refused', { refused, rolled: rolls.length }), full: each.join(', ') };
}
