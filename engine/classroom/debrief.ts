import { wealth } from '../citizens/army';
import { attribute, type Attribution } from '../citizens/attribution';
import type { Scenario } from '../citizens/scenario';
import type { CitizensStory } from '../citizens/story';
import { replay } from '../games';
import { DEFAULT_LEVELS, type Level } from '../players/levels';
import { makeCsv } from '../records/csv';
import type { Session } from '../session';

export interface Life {
  id: string;
  name: string;
  status: CitizensStory['status'];
  /** At the start of each round. */
  wealth: number[];
  causes: Attribution;
  prediction: number | undefined;
  reflection: string | undefined;
}

/** The lives that were lived under the same rules against the same opponent. */
export interface Cohort {
  scenario: Scenario;
  /** The opponent's level; where people played Entropy, the simulator's usual one. */
  entropy: Level;
  lives: Life[];
}

export function debrief(sessions: Session[]): Cohort[] {
  const cohorts = new Map<string, Cohort>();
  for (const { id, setup, events, players, lesson } of sessions) {
    const story = replay(setup, events).story();
    if (story.game !== 'citizens') continue;
    const { scenario, status, rounds } = story;
    const entropy = players.black.level ?? DEFAULT_LEVELS.entropy;
    const key = JSON.stringify([scenario, entropy]);
    const cohort = cohorts.get(key) ?? { scenario, entropy, lives: [] };
    cohorts.set(key, cohort);
    cohort.lives.push({
      id,
      name: players.white.name,
      status,
      wealth: rounds.map(({ ledger }) => wealth(ledger.army)),
      causes: attribute(story),
      prediction: lesson?.prediction,
      reflection: lesson?.reflection,
    });
  }
  return [...cohorts.values()].sort((a, b) => a.lives[0].wealth[0] - b.lives[0].wealth[0]);
}

/** A row a life. `odds` is the simulator's chance for each cohort, where it is known. */
export function debriefCsv(group: string, cohorts: Cohort[], odds: (number | null)[]): string {
  const longest = Math.max(0, ...cohorts.map(({ scenario }) => scenario.rounds));
  const rows = cohorts.flatMap(({ scenario, lives }, index) =>
    lives.map(({ causes: { rules, luck, choices }, ...life }) => ({
      group,
      session: life.id,
      name: life.name,
      scenario: scenario.name,
      predicted_percent: life.prediction,
      simulated_percent: odds[index] == null ? null : Math.round(odds[index] * 1000) / 10,
      result: life.status,
      rounds: life.wealth.length,
      rules_granted: rules.granted,
      rules_forfeited: rules.forfeited,
      luck_lost_to_coin: luck.lostToCoin,
      luck_rounds_lost_to_dice: luck.roundsLostToDice,
      choices_captured: choices.captured,
      choices_promoted: choices.promoted,
      choices_lost: choices.lost,
      reflection: life.reflection,
      ...Object.fromEntries(
        Array.from({ length: longest }, (_, round) => [`wealth_${round + 1}`, life.wealth[round]]),
      ),
    })),
  );
  return makeCsv(Object.keys(rows[0] ?? { group }), rows);
}
