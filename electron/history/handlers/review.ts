import { z } from 'zod';
import { eventSchema, type GameEvent } from '../../../engine/core/events';
import { awaitsMove } from '../../../engine/core/game';
import { replay } from '../../../engine/games/games';
import { withoutNames, type Session } from '../../../engine/games/session';
import { basisFor, sketchFor } from '../../simulation/assessing';
import type { Context } from '../../app/context';
import { createSession, recordingOf } from '../../app/sessions';
import { sessionFrom, sessionSourceSchema, type SessionSource } from '../session-source';
import { untilNextMove } from '../trial';
import { handler } from '../../gateway/handler';

const momentSchema = z.object({ source: sessionSourceSchema, at: z.int().min(0) });
/** The session's first `at` events, and then these. */
const trialSchema = momentSchema.extend({ events: z.array(eventSchema) });
/** With `offer`, the branch begins by making that choice. */
const branchSchema = momentSchema.extend({ offer: z.string().nullable().optional() });

export function reviewHandlers(context: Context) {
  const fetch = (source: SessionSource): Promise<Session> => sessionFrom(context, source);

  async function fetchTrial(trial: z.infer<typeof trialSchema>): Promise<[Session, GameEvent[]]> {
    const session = await fetch(trial.source);
    return [session, [...session.events.slice(0, trial.at), ...trial.events]];
  }

  return {
    'review.open': handler(sessionSourceSchema, async (source) => {
      const session = await fetch(source);
      const { setup, events } = session;
      return { ...recordingOf(session), events, awaitsMove: awaitsMove(replay(setup, events)) };
    }),

    'review.sketch': handler(sessionSourceSchema, async (source) =>
      sketchFor(context.odds, context.workers, await fetch(source)),
    ),

    /** Answers only when every figure is finished. */
    'review.assess': handler(sessionSourceSchema, async (source) => {
      const session = await fetch(source);
      const { setup, events } = session;
      const basis = await basisFor(context.odds, session);
      return context.runner.runCached('assessSession', { setup, events, basis });
    }),

    /** Apart from the chart, which should not wait for the further lives that this needs. */
    'review.account': handler(sessionSourceSchema, async (source) => {
      const session = await fetch(source);
      return (await basisFor(context.odds, session)) ? context.accountant.of(session) : undefined;
    }),

    /** With the throws that follow. Its frames are those after the first `at` events. */
    'review.try': handler(trialSchema, async (trial) => {
      const [session, tried] = await fetchTrial(trial);
      const events = untilNextMove(session, tried);
      const { story, frames } = recordingOf({ ...session, events });
      const own = events.slice(trial.at);
      return { story, events: own, frames: frames.filter(({ at }) => at > trial.at) };
    }),

    'review.legal': handler(trialSchema, async (trial) => {
      const [{ setup }, events] = await fetchTrial(trial);
      return replay(setup, events).legal();
    }),

    // A person waits for these two, and the runner may be deep in a simulation.
    'review.chance': handler(trialSchema, async (trial) => {
      const [session, events] = await fetchTrial(trial);
      const basis = await basisFor(context.odds, session);
      const { setup } = session;
      return context.moveWorkers.runPure('chanceAfterMove', { setup, events, basis });
    }),

    'review.reply': handler(trialSchema, async (trial) => {
      const [{ setup, players, seed }, events] = await fetchTrial(trial);
      return context.moveWorkers.runPure('replyTo', { setup, events, players, seed });
    }),

    // The seed is kept, so that a different choice meets the same luck.
    'review.branch': handler(branchSchema, async ({ source, at, offer }) => {
      const { id, setup, seed, events, group, ...head } = await fetch(source);
      // A branch is no part of the group, so erasing the group's names would not reach it.
      const players = group ? withoutNames(head.players) : head.players;
      const unattended = players.white.level && players.black.level;
      const chosen: GameEvent[] = offer === undefined ? [] : [{ type: 'choice', offer }];
      return createSession(context, {
        setup,
        seed,
        players: unattended ? { ...players, white: { name: '' } } : players,
        events: [...events.slice(0, at), ...chosen],
        ...(id && { branchedFrom: { id, at } }),
      });
    }),
  };
}
