import type { Scenario } from '../../engine/citizens/scenario';
import { DEFAULT_LEVELS, type Level } from '../../engine/players/levels';
import type { Experiment } from '../../engine/simulation/tally';

/** Enough lives for odds within about five points, in a few seconds. */
export const QUICK_LIVES = 400;

/** The experiment behind odds that are shown in passing. */
export function usualExperiment(
  scenario: Scenario,
  entropy: Level = DEFAULT_LEVELS.entropy,
): Experiment {
  return { scenario, levels: { xin: DEFAULT_LEVELS.xin, entropy }, seed: 1 };
}
