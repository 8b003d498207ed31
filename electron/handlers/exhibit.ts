import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { pinSchema } from '../../engine/exhibit/pin';
import { EXHIBIT_GROUP, PLACES } from '../../engine/exhibit/visits';
import { setupSchema } from '../../engine/games';
import { MAX_SEED } from '../../engine/seed';
import { defaultLevel, newSession } from '../../engine/session';
import { languageSchema } from '../../engine/settings';
import type { Context } from '../context';
import { AppError } from '../failure';
import { findSession, recordingOf } from '../sessions';
import { handler } from './handler';

/** Seconds after start-up in which an exhibit that has no PIN lets one be chosen. */
const CHOOSING_TIME = 300;

/** Earlier visitors' lives on the closing screen, and the sessions they are looked for among. */
const MOST_DRAWN = 12;
const MOST_SEARCHED = 200;

/** What the window may ask for with a visitor at it. */
export function exhibitHandlers(context: Context) {
  const { exhibit } = context;
  let visit: { key: number | null; day: string; since: number } | null = null;

  const mayChoosePin = (): boolean =>
    !exhibit.unattended || (!context.store.pin.isSet && process.uptime() < CHOOSING_TIME);

  return {
    'exhibit.state': handler(z.void(), () => ({
      open: exhibit.open,
      hasPin: context.store.pin.isSet,
      mayChoosePin: mayChoosePin(),
    })),

    // Both games have the same seed, and so the same luck. They are neither stored nor counted.
    'exhibit.attract': handler(
      // Unplayed, they come at once, and give the loop its opening picture.
      z.object({ setups: z.array(setupSchema).max(2), played: z.boolean() }),
      async ({ setups, played }) => {
        const seed = randomInt(MAX_SEED + 1);
        const levels = { white: defaultLevel('white'), black: defaultLevel('black') };
        const players = {
          white: { name: '', level: levels.white },
          black: { name: '', level: levels.black },
        };
        const recordings = [];
        for (const setup of setups) {
          const events = played
            ? await context.labourers.runPure('playOut', { setup, levels, seed })
            : [];
          recordings.push(
            recordingOf(newSession({ id: '', setup, players, seed, events }, Date.now())),
          );
        }
        return recordings;
      },
    ),

    // Stored at every step, so that a visit cut short by the power still counts.
    'exhibit.visit': handler(
      z.object({ place: z.enum(PLACES), language: languageSchema }),
      (state) => {
        visit ??= { key: null, day: new Date().toLocaleDateString('sv'), since: performance.now() };
        const seconds = (performance.now() - visit.since) / 1000;
        visit.key = context.store.visits.put({ ...state, day: visit.day, seconds }, visit.key);
      },
    ),

    'exhibit.reset': handler(z.void(), () => {
      visit = null;
      exhibit.sessions.clear();
      exhibit.staffPresent = false;
    }),

    'exhibit.closing': handler(z.string(), async (id) => {
      const session = findSession(context, id);
      const recording = recordingOf(session);
      const { story } = recording;
      if (story.game !== 'citizens') throw new AppError('invalid', 'That session is not a life.');
      const others = { group: EXHIBIT_GROUP, scenario: story.scenario.name };
      const count = (status: string): number =>
        context.store.history.count({ ...others, status }) -
        Number(story.status === status && session.group === EXHIBIT_GROUP);
      const won = count('xin-won');
      const latest = context.store.history
        .page(others, MOST_SEARCHED)
        .filter((each) => each.status !== 'playing' && each.id !== id)
        .slice(0, MOST_DRAWN)
        .flatMap((each) => context.store.sessions.find(each.id) ?? []);
      // Their wealth and nothing else: no name ever reaches a visitor's screen.
      const cohorts = await context.labourers.runPure('debrief', latest);
      const earlier = cohorts.flatMap(({ lives }) => lives.map(({ wealth }) => wealth));
      return { recording, story, earlier, visitors: { won, lives: won + count('out-of-rounds') } };
    }),

    'exhibit.unlock': handler(pinSchema, (pin) => {
      const attempt = context.store.pin.attempt(pin, Date.now());
      exhibit.staffPresent = attempt.right;
      return attempt;
    }),

    'exhibit.choosePin': handler(pinSchema, (pin) => {
      if (!mayChoosePin()) throw new AppError('invalid', 'Only staff can change the PIN.');
      context.store.pin.set(pin);
      exhibit.staffPresent = true;
    }),
  };
}
