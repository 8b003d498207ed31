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
}

export interface LogRow {
  number: number;
  white?: Turn;
  black?: Turn;
}

/** Notation is slow to make, so each move's is made once. */
const notations = new WeakMap<AnyFrame, string>();

function notation(before: AnyFrame, frame: AnyFrame, move: string): string {
  const text = notations.get(frame) ?? san(before.fen, move);
  notations.set(frame, text);
  return text;
}

/** What was done in a frame, in the move list's words; empty for chance. */
export function actionText(frames: AnyFrame[], index: number): string {
  const { event } = frames[index];
  if (event?.type === 'move') return notation(frames[index - 1], frames[index], event.move);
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
    const number = Number(before.fen.split(' ')[5]);
    if (rows.at(-1)?.number !== number) rows.push({ number });
    const row = rows[rows.length - 1];
    const text = actionText(frames, index);
    row[before.turn] = { index, text, chance: text ? row[before.turn]?.chance : event };
  }
  return rows;
}
