import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { DEFAULT_SCENARIO } from '../engine/citizens/scenarios';
import { report, type Suite } from './base/suite';

interface Run {
  plies: number;
  seconds: number;
  firstResultSeconds: number;
  peakMemoryMb: number;
}

/** Through the command line, so that each run has a process, and so a peak of memory, of its own. */
function simulate(lives: number, workers: number): Run {
  const cli = join(process.cwd(), 'out/main/cli.js');
  const args = [
    'simulate',
    '--json',
    '--scenario',
    DEFAULT_SCENARIO,
    '--lives',
    `${lives}`,
    '--workers',
    `${workers}`,
  ];
  return JSON.parse(execFileSync(process.execPath, [cli, ...args], { encoding: 'utf8' }));
}

export const simulation: Suite = {
  about: 'lives at the default levels on two workers, beside the same lives on one',
  run() {
    const [alone, both, many] = [simulate(1000, 1), simulate(1000, 2), simulate(10_000, 2)];
    if (alone.plies !== both.plies) throw new Error('One worker and two lived different lives.');
    const describe = (run: Run): string =>
      `${run.seconds.toFixed(1)} s, ${run.peakMemoryMb.toFixed(0)} MB`;
    const [gain, time, memory] = [
      alone.seconds / both.seconds,
      many.seconds / both.seconds,
      many.peakMemoryMb / both.peakMemoryMb,
    ];
    report('1,000 lives, one worker', describe(alone));
    report('1,000 lives, two workers', describe(both), {
      words: 'within 15 s',
      met: both.seconds <= 15,
    });
    report('first result', `${both.firstResultSeconds.toFixed(2)} s`, {
      words: 'within 1 s',
      met: both.firstResultSeconds <= 1,
    });
    report('two workers against one', `${gain.toFixed(2)}×`, {
      words: 'at least 1.7×',
      met: gain >= 1.7,
    });
    report(
      '10,000 lives, two workers',
      `${describe(many)}: ${time.toFixed(1)}× the time, ${memory.toFixed(2)}× the memory`,
      {
        words: 'at most 11× the time and 1.25× the memory',
        met: time <= 11 && memory <= 1.25,
      },
    );
  },
};
