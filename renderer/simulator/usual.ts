import type { Scenario } from '../../engine/citizens/scenario';
import { DEFAULT_LEVELS, type Level } from '../../engine/players/levels';
import type { Experiment } from '../../engine/simulation/tally';

/** Enough for odds within about five points, where the opponent's level makes that quick. */
const QUICK_LIVES: Record<Level, number> = {
  random: 400,
  novice: 400,
  casual: 400,
  club: 200,
  master: 30,
};

/** The run behind odds that are shown in passing. */
export function usualRun(cases: { scenario: Scenario; entropy?: Level }[]): {
  experiments: Experiment[];
  lives: number;
} {
  const experiments = cases.map(({ scenario, entropy = DEFAULT_LEVELS.entropy }) => ({
    scenario,
    levels: { xin: DEFAULT_LEVELS.xin, entropy },
    seed: 1,
  }));
  return {
    experiments,
    lives: Math.min(...experiments.map(({ levels }) => QUICK_LIVES[levels.entropy])),
  };
}
