import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { OddsService } from '../../electron/simulation/odds-service';
import { readyMade } from '../../electron/simulation/ready';
import { Runner } from '../../electron/simulation/runner';
import { Forecast } from '../../engine/citizens/account/forecast';
import type { Basis } from '../../engine/citizens/account/tracker';
import type { Scenario } from '../../engine/citizens/scenario';
import { BUILT_IN } from '../../engine/citizens/scenarios';
import { DEFAULT_LEVELS } from '../../engine/players/levels';
import { liveLife } from '../../engine/simulation/life';
import { sum } from '../../engine/simulation/statistics';
import { lifeSeed } from '../../engine/simulation/tally';
import { report, type Suite } from '../base/suite';
import { AMERICAN } from './lives';
import { countFlag } from '../base/measure';

/** The model is fitted to the lives of seed 1. */
const UNSEEN = 2;
const BANDS = 10;
const LEAST_IN_BAND = 200;
const UNLIKE = [AMERICAN, 'citizens-dividend', 'debt'];

const mean = (values: number[]): number => sum(values) / values.length;

function calibrate(scenario: Scenario, { model, birth }: Basis, lives: number): void {
  const forecast = new Forecast(scenario, model);
  const starts = Array.from({ length: lives }, (_, life) => {
    const { rounds, status } = liveLife(scenario, DEFAULT_LEVELS, lifeSeed(UNSEEN, life));
    return rounds.map(({ number, ledger }) => ({
      chance: number === 1 ? birth : forecast.atStart(number, ledger),
      won: Number(status === 'xin-won'),
    }));
  }).flat();
  const errors = [...Map.groupBy(starts, ({ chance }) => Math.floor(chance * BANDS)).values()]
    .filter((band) => band.length >= LEAST_IN_BAND)
    .map((band) => 100 * Math.abs(mean(band.map(({ chance, won }) => chance - won))));
  const worst = Math.max(...errors);
  report(`${scenario.name}, worst of ${errors.length} bands`, `${worst.toFixed(1)} points`, {
    words: 'within 5',
    met: worst <= 5,
  });
}

export const calibrationSuite: Suite = {
  about: 'the chance that Review charts, on lives it was not fitted to (--lives=2000)',
  long: true,
  async run(flags) {
    const runner = new Runner(availableParallelism(), resolve('out/main/life-tasks.js'));
    const odds = new OddsService(runner, { find: readyMade });
    const basisOf = (id: string): Promise<Basis> =>
      odds.basis({ scenario: BUILT_IN[id], levels: DEFAULT_LEVELS });
    for (const id of UNLIKE)
      calibrate(BUILT_IN[id], await basisOf(id), countFlag(flags, 'lives', 2000));
    await runner.close();
  },
};
