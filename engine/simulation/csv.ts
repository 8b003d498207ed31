import { OUTCOMES } from '../core/outcome';
import { makeCsv, type CsvRow, type Separator } from '../formats/csv';
import { byRound } from './statistics';
import type { Experiment, Tally } from './tally';

const FEW_LEFT = 'Not typical: most lives had been won by now, and this is only the rest.';

/** A row for each round of each scenario. The `all_rounds` columns count all the scenario's rounds. */
export function simulationCsv(
  results: { experiment: Experiment; tally: Tally }[],
  separator?: Separator,
): string {
  const share = (value: number): number => Number(value.toFixed(4));
  const rows = results.flatMap(({ experiment: { scenario, levels, seed }, tally }): CsvRow[] =>
    byRound(tally).map(({ round, lives, wonBy, wealth, typical }) => ({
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
      wealth_note: wealth && !typical ? FEW_LEFT : null,
    })),
  );
  return makeCsv(Object.keys(rows[0]), rows, false, separator);
}
