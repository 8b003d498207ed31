import { join } from 'node:path';
import type * as Scenarios from '../../engine/citizens/scenarios';
import type * as Life from '../../engine/simulation/life';
import { checkOut, load, RELEASE } from '../base/release';
import { inScratchFolder } from '../base/scratch';
import { report, type Suite } from '../base/suite';
import { AMERICAN } from './lives';
import { countFlag, cpuSecondsSince, shareOf } from '../base/measure';

const TARGET = 2.5;
const LEVELS = { xin: 'casual', entropy: 'novice' } as const;
/** Lives a turn: few enough that both engines meet the same moods of a shared machine. */
const TURN = 20;
/** Lived first, with other seeds, so that the compiler's work is not timed. */
const WARM_UP = 100;

interface Runner {
  live(seed: number): ReturnType<typeof Life.liveLife>;
  seconds: number;
  wins: number;
  plies: number;
}

export const speedSuite: Suite = {
  about: `lives a second at the default levels, against commit ${RELEASE}`,
  run: (flags) =>
    inScratchFolder(async (folder) => {
      const count = countFlag(flags, 'lives', 1000);
      const before = await runnerOf(checkOut(RELEASE), join(folder, 'before'));
      const now = await runnerOf(process.cwd(), join(folder, 'now'));
      for (let seed = count; seed < count + WARM_UP; seed++) {
        before.live(seed);
        now.live(seed);
      }
      for (let first = 0; first < count; first += TURN) {
        takeTurn(before, first, Math.min(count, first + TURN));
        takeTurn(now, first, Math.min(count, first + TURN));
      }

      const figures = ({ seconds, wins, plies }: Runner): string =>
        `${Math.round(count / seconds)} lives a second; ${plies} plies; ` +
        `${wins} of ${count} won, ${shareOf(wins, count)}`;
      report(RELEASE, figures(before));
      report('this engine', figures(now));
      const ratio = before.seconds / now.seconds;
      report('ratio', `${ratio.toFixed(2)}×`, {
        words: `at least ${TARGET}×`,
        met: ratio >= TARGET,
      });
    }),
};

async function runnerOf(root: string, outDir: string): Promise<Runner> {
  const { BUILT_IN } = await load<typeof Scenarios>(
    root,
    'engine/citizens/scenarios.ts',
    join(outDir, 'scenarios'),
  );
  const { liveLife } = await load<typeof Life>(
    root,
    'engine/simulation/life.ts',
    join(outDir, 'life'),
  );
  const live: Runner['live'] = (seed) => liveLife(BUILT_IN[AMERICAN], LEVELS, seed);
  return { live, seconds: 0, wins: 0, plies: 0 };
}

function takeTurn(runner: Runner, first: number, end: number): void {
  const start = process.cpuUsage();
  for (let seed = first; seed < end; seed++) {
    const { status, rounds } = runner.live(seed);
    if (status === 'xin-won') runner.wins++;
    for (const { plies } of rounds) runner.plies += plies;
  }
  runner.seconds += cpuSecondsSince(start);
}
