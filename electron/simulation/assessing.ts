import type { AnyBasis } from '../../engine/games/games';
import { otherStart } from '../../engine/citizens/account/starts';
import { asChosen } from '../../engine/citizens/choosing';
import { isLife } from '../../engine/games/lives';
import type { Session } from '../../engine/games/session';
import { planFor, questionOf, type Question } from '../../engine/simulation/odds';
import { log } from '../base/log';
import type { Workers } from '../workers/workers';
import type { OddsService } from './odds-service';

type Head = Pick<Session, 'setup' | 'players'> & Partial<Pick<Session, 'events'>>;

/** What must be simulated before a session can be assessed: nothing, for a game without scenarios. */
function questionFor({ setup, players, events = [] }: Head): Question | null {
  return isLife(setup) ? questionOf(asChosen(setup.scenario, events), players) : null;
}

export async function basisFor(
  odds: OddsService,
  head: Head,
  priority?: 'prefetch',
): Promise<AnyBasis> {
  const question = questionFor(head);
  return question && odds.basis(question, priority);
}

/** Rough chances, if the basis has yet to be simulated. That takes the whole runner, so these use other `workers`. */
export async function sketchFor(
  odds: OddsService,
  workers: Workers,
  session: Session,
): Promise<number[] | undefined> {
  const question = questionFor(session);
  if (!question || odds.hasBasis(question)) return undefined;
  return workers.runPure('sketchChances', { plan: planFor(question), events: session.events });
}

/**
 * Finds each basis before anyone waits for it. They go one at a time, so that a long list does not
 * crowd out a life that begins meanwhile. After a failure, whoever asks tries again.
 */
export async function prefetch(odds: OddsService, heads: Head[]): Promise<void> {
  for (const head of heads) {
    const { setup, players } = head;
    // The odds of a life of choices are not known until they are made.
    if (!isLife(setup) || setup.scenario.offers) continue;
    await Promise.all([
      basisFor(odds, head, 'prefetch'),
      odds.wins(questionOf(otherStart(setup.scenario), players), 'prefetch'),
    ]).catch((error) => log.warn('Odds were not found ahead:', error));
  }
}
