import { existsSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Command, Option } from 'commander';
import { overruns } from '../../engine/citizens/phases';
import type { Scenario } from '../../engine/citizens/scenario';
import { BUILT_IN } from '../../engine/citizens/scenarios';
import { parseScenarioFile } from '../../engine/classroom/files';
import { DEFAULT_LEVELS, LEVELS, type Level } from '../../engine/players/levels';
import { MAX_SEED } from '../../engine/seed';
import { simulationCsv } from '../../engine/simulation/csv';
import { byRound, sum, winChance } from '../../engine/simulation/statistics';
import { MAX_LIVES } from '../../engine/simulation/tally';
import { readRecord } from '../read-record';
import { Simulation } from '../workers/simulation';
import { Workers } from '../workers/workers';
import { print, showProgress, wholeNumber } from './output';

interface Options {
  scenario: string;
  lives: number;
  seed: number;
  xin: Level;
  entropy: Level;
  workers: number;
  csv?: string;
}

function findScenario(idOrFile: string): Scenario {
  if (Object.hasOwn(BUILT_IN, idOrFile)) return BUILT_IN[idOrFile];
  if (existsSync(idOrFile)) return readRecord(idOrFile, parseScenarioFile);
  throw new Error(`${idOrFile} is neither a file nor one of: ${Object.keys(BUILT_IN).join(', ')}.`);
}

function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

async function simulate(options: Options, command: Command): Promise<void> {
  const { lives, seed, xin, entropy } = options;
  const scenario = findScenario(options.scenario);
  if (overruns(scenario))
    console.error(
      `Note: something is set for after round ${scenario.rounds}, the last, and will never happen.`,
    );
  const simulation = new Simulation([{ scenario, levels: { xin, entropy }, seed }], lives);
  const [{ tally }] = simulation.results;
  const workers = new Workers(options.workers);
  const start = performance.now();
  const elapsed = (): number => (performance.now() - start) / 1000;
  let firstResultSeconds: number | undefined;
  try {
    await simulation.run(workers, () => {
      firstResultSeconds ??= elapsed();
      showProgress(`${tally.lives} of ${lives} lives`);
    });
    const seconds = elapsed();
    if (options.csv) writeFileSync(options.csv, simulationCsv(simulation.results));
    const { low, high, value } = winChance(tally);
    print(
      command,
      {
        lives,
        xinWins: sum(tally.wins),
        plies: tally.plies,
        seconds,
        firstResultSeconds,
        peakMemoryMb: process.resourceUsage().maxRSS / 1024,
        levels: { xin, entropy },
        rounds: byRound(tally),
        outcomes: tally.outcomes,
      },
      `${scenario.name}: Xin (${xin}) beat Entropy (${entropy}) in ${sum(tally.wins)} of ${lives} lives, ` +
        `${percent(value)} (95% interval ${percent(low)} to ${percent(high)}).\n` +
        `${tally.plies} plies in ${seconds.toFixed(1)} s. This is a model, not economic data.`,
    );
  } finally {
    await workers.close();
  }
}

export const simulateCommand = new Command('simulate')
  .description('live many lives and report the odds')
  .requiredOption(
    '--scenario <id-or-file>',
    `a scenario file, or one of: ${Object.keys(BUILT_IN).join(', ')}`,
  )
  .option('--lives <n>', 'how many lives', wholeNumber(1, MAX_LIVES), 1000)
  .option('--seed <n>', 'the same seed gives the same result', wholeNumber(0, MAX_SEED), 1)
  .addOption(
    new Option('--xin <level>', 'who plays Xin').choices(LEVELS).default(DEFAULT_LEVELS.xin),
  )
  .addOption(
    new Option('--entropy <level>', 'who plays Entropy')
      .choices(LEVELS)
      .default(DEFAULT_LEVELS.entropy),
  )
  .option('--workers <n>', 'how many threads', wholeNumber(1, 256), availableParallelism())
  .option('--csv <file>', 'also write the results by round')
  .action(simulate);
