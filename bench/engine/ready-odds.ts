import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { OddsService } from '../../electron/simulation/odds-service';
import { readyMade, readyWins, winsKeys, type ReadyWins } from '../../electron/simulation/ready';
import { Runner } from '../../electron/simulation/runner';
import { winsByWay } from '../../electron/simulation/ways';
import { withWay } from '../../engine/citizens/choosing';
import { usualLevels } from '../../engine/citizens/scenario';
import { BUILT_IN } from '../../engine/citizens/scenarios';
import { DEFAULT_LEVELS } from '../../engine/players/levels';
import { planFor, type Findings } from '../../engine/simulation/odds';
import { readyQuestions } from '../../engine/simulation/ready-questions';
import { waysOf } from '../../engine/simulation/ways';
import { report, type Suite } from '../base/suite';
import { shareOf } from '../base/measure';

const FILE = 'electron/simulation/ready.json';
const WINS_FILE = 'electron/simulation/ready-wins.json';

/** An entry to a line, in order, so that a change is easy to read. */
function write(file: string, entries: object): void {
  const lines = Object.entries(entries).map(
    ([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`,
  );
  writeFileSync(file, `{\n${lines.sort().join(',\n')}\n}\n`);
}

export const readyOddsSuite: Suite = {
  about: `the odds of each built-in scenario, written to ${FILE} and ${WINS_FILE} (--afresh finds them all again)`,
  long: true,
  async run(flags) {
    const runner = new Runner(availableParallelism(), resolve('out/main/life-tasks.js'));
    const found: Record<string, Findings> = {};
    const odds = new OddsService(runner, {
      find(key) {
        const ready = 'afresh' in flags ? undefined : readyMade(key);
        return ready && (found[key] = ready);
      },
      keep: (key, findings) => (found[key] = findings),
    });
    for (const [id, scenario] of Object.entries(BUILT_IN)) {
      if (scenario.offers) continue;
      const question = { scenario, levels: DEFAULT_LEVELS };
      const { birth } = await odds.basis(question);
      const [{ tally }] = await odds.finished([question]);
      report(
        id,
        `${shareOf(Math.round(birth * tally.lives), tally.lives)} of ${tally.lives} lives`,
      );
    }
    write(FILE, found);

    const wins: ReadyWins = {};
    for (const question of readyQuestions()) {
      const plan = planFor(question);
      const [rules, levels] = winsKeys(plan);
      const ready = 'afresh' in flags ? undefined : readyWins(plan);
      const tally = ready ?? (await odds.finished([question]))[0].tally;
      (wins[rules] ??= {})[levels] = tally.wins;
    }
    for (const scenario of Object.values(BUILT_IN).filter(({ offers }) => offers)) {
      const levels = usualLevels(scenario);
      const { ways } = waysOf(scenario);
      const plans = ways.map((way) => planFor({ scenario: withWay(scenario, way), levels }));
      const ready = 'afresh' in flags ? [] : plans.flatMap((plan) => readyWins(plan) ?? []);
      const byWay =
        ready.length === ways.length
          ? ready.map(({ wins }) => wins)
          : await winsByWay(runner, plans[0], ways);
      for (const [index, [rules, played]] of plans.map(winsKeys).entries())
        (wins[rules] ??= {})[played] = byWay[index];
    }
    write(WINS_FILE, wins);
    await runner.close();
  },
};
