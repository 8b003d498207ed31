import { z } from 'zod';
import { ROUND_ENDS } from '../core/events';
import type { CitizensFrame, CitizensStory } from '../citizens/story';
import { DIE_FACES } from '../core/events';

const winner = z.enum(['xin', 'entropy']).nullable();

/** One moment of a life, for the wall. It has no room for a name, or for what comes next. */
export const wallViewSchema = z.object({
  fen: z.string().regex(/^[1-8pnbrqk/]{15,71}$/i),
  lastMove: z.string().max(8).nullable(),
  round: z.int().min(1),
  rounds: z.int().min(1),
  /** Of each round that has ended. */
  winners: z.array(winner),
  /** How this round ended, once it has. */
  end: z.enum(ROUND_ENDS).nullable(),
  /** The latest dice of this round, or the coin that follows it. */
  dice: z.array(z.int().min(1).max(DIE_FACES)),
  coin: z.enum(['heads', 'tails']).nullable(),
  status: z.enum(['playing', 'xin-won', 'out-of-rounds']),
});
export type WallView = z.infer<typeof wallViewSchema>;

/** The life as of `frames[seen]`, although the story and the frames may have run far ahead. */
export function wallViewAt(story: CitizensStory, frames: CitizensFrame[], seen: number): WallView {
  const { fen, lastMove, round, event } = frames[seen];
  const next = frames.at(seen + 1);
  const { end } = story.rounds[round - 1];
  const ended = end !== null && (!next?.event || next.event.type === 'coin');
  // Each side rolls before it moves, so the latest dice are never far back.
  const thrown = frames
    .slice(Math.max(0, seen - 2), seen + 1)
    .findLast((frame) => frame.round === round && frame.event?.type === 'dice')?.event;
  return {
    fen: fen.split(' ')[0],
    lastMove,
    round,
    rounds: story.scenario.rounds,
    winners: story.rounds.slice(0, ended ? round : round - 1).map((each) => each.winner),
    end: ended ? end : null,
    dice: thrown?.type === 'dice' ? thrown.values : [],
    coin: event?.type === 'coin' ? event.face : null,
    status: next ? 'playing' : story.status,
  };
}
