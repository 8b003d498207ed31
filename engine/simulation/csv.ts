import { makeCsv, type CsvRow } from '../records/csv';
import { OUTCOMES } from './outcome';
import { byRound } from './statistics';
import type { Experiment, Tally } from './tally';

/** A row for each round of each scenario. The last columns count all the scenario's rounds. */
export function simulationCsv(results: { experiment: Experiment; tally: Tally }[]): string {
  const share = (value: number): number => Number(value.toFixed(4));
  const rows = results.flatMap(({ experiment: { scenario, levels, seed }, tally }): CsvRow[] =>
    byRound(tally).map(({ round, lives, wonBy, wealth }) => ({
      scenario: scenario.name,
      xin_level: levels.xin,
      entropy_level: levels.entropy,
      seed,
      lives: tally.lives,
      round,
      lives_reaching_round: lives,
      won_by_round: share(wonBy.value),
      won_by_round_low: share(wonBy.low),
      won_by_round_high: share(wonBy.high),
      wealth_lower_quartile: wealth?.low,
      wealth_median: wealth?.value,
      wealth_upper_quartile: wealth?.high,
      ...Object.fromEntries(
        OUTCOMES.map((outcome) => [
          `all_rounds_${outcome.replace('-', '_')}`,
          tally.outcomes[outcome] ?? 0,
        ]),
      ),
    })),
  );
  return makeCsv(Object.keys(rows[0]), rows);
}
