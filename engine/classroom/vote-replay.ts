/**
 * Kiosks cannot know how the class voted, so every team lives with no rule. What each vote would
 * have done is found afterwards, by living the same choices again under it.
 */
import { withWay } from '../citizens/choosing';
import type { Entry } from '../citizens/rules/entries';
import type { Scenario } from '../citizens/scenario';
import { planFor, type Question } from '../simulation/odds';
import { liveLife } from '../simulation/life';
import { sum } from '../simulation/statistics';
import { lifeSeed } from '../simulation/tally';
import { questionFor, type Cohort } from './debrief';
import { underVote, VOTE_LABEL, type Vote } from './vote';

/** `given` and `taxed` are the pawns that the vote's rule moved, in all these lives. */
export type Replayed = Record<'lives' | 'won' | 'given' | 'taxed', number>;

export interface VoteReplay {
  scenario: Scenario;
  under: Record<Vote, Replayed>;
}

export type Batch = Question & { seeds: number[] };

/** Lives for each start and vote, at the usual levels and at slower ones. */
const MANY = { usual: 200, rough: 30 };
const BATCH = 10;

/** A start's finished lives with their own luck or, if `many`, each with an equal share of other luck. */
export function replaysOf(cohort: Cohort, many: boolean): Batch[] {
  const lives = cohort.lives.filter(({ status }) => status !== 'playing');
  const question = questionFor(cohort);
  if (!many)
    return lives.map(({ way, seed }) => ({
      ...question,
      scenario: withWay(cohort.scenario, way),
      seeds: [seed],
    }));
  const { rough, experiment } = planFor(question);
  const each = Math.ceil((rough ? MANY.rough : MANY.usual) / BATCH / lives.length);
  return lives.flatMap(({ way }, place) =>
    Array.from({ length: each }, (_, batch) => ({
      scenario: withWay(cohort.scenario, way),
      levels: experiment.levels,
      seeds: Array.from({ length: BATCH }, (_, life) =>
        lifeSeed(experiment.seed, (place * each + batch) * BATCH + life),
      ),
    })),
  );
}

export function sumReplays(parts: Replayed[]): Replayed {
  const total = (field: keyof Replayed): number => sum(parts.map((part) => part[field]));
  return { lives: total('lives'), won: total('won'), given: total('given'), taxed: total('taxed') };
}

export function replayUnderVote({
  scenario,
  levels,
  seeds,
  vote,
}: Batch & { vote: Vote }): Replayed {
  const ruled = underVote(scenario, vote);
  return sumReplays(
    seeds.map((seed) => {
      const story = liveLife(ruled, levels, seed);
      const entries = story.rounds.flatMap(({ ledger }) => ledger.entries);
      const moved = (...types: Entry['type'][]): number =>
        sum(
          entries
            .filter(({ label, type }) => label === VOTE_LABEL && types.includes(type))
            .map(({ amount }) => amount),
        );
      return {
        lives: 1,
        won: Number(story.status === 'xin-won'),
        given: moved('granted', 'toppedUp'),
        taxed: moved('due'),
      };
    }),
  );
}
