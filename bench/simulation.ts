import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { Runner } from '../electron/simulation/runner';
import { LifeSeries } from '../electron/simulation/series';
import { BUILT_IN, DEFAULT_SCENARIO } from '../engine/citizens/scenarios';
import { DEFAULT_LEVELS } from '../engine/players/levels';
import { report, type Suite } from './base/suite';

interface Run {
  plies: number;
  seconds: number;
  firstResultSeconds: number;
  peakMemoryMb: number;
}

/** Through the command line, so that each run has a process, and so a peak of memory, of its own. */
function simulate(root: string, lives: number, workers: number): Run {
  const cli = join(root, 'out/main/cli.js');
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

/** The seconds that the same 1,000 lives take once the threads have compiled the engine, as in an open app. */
async function warm(tasks: string, workers: number): Promise<number> {
  const runner = new Runner(workers, tasks);
  const experiment = { scenario: BUILT_IN[DEFAULT_SCENARIO], levels: DEFAULT_LEVELS };
  const live = (seed: number, lives: number): Promise<void> =>
    runner.live([new LifeSeries({ ...experiment, seed }, lives)], { priority: 'background' });
  try {
    await live(2, 300 * workers);
    const start = performance.now();
    await live(1, 1000);
    return (performance.now() - start) / 1000;
  } finally {
    await runner.close();
  }
}

function reportGain(what: string, slow: number, fast: number, target: number): void {
  const gain = slow / fast;
  report(what, `${fast.toFixed(2)} s against ${slow.toFixed(2)} s: ${gain.toFixed(2)}×`, {
    words: `at least ${target}×`,
    met: gain >= target,
  });
}

export const simulation: Suite = {
  about:
    '1,000 lives on two workers, cold and warm, beside one; --peer=FOLDER adds a bundled 0.2.0, and --many 10,000 lives',
  async run(flags) {
    const root = process.cwd();
    const [alone, both] = [simulate(root, 1000, 1), simulate(root, 1000, 2)];
    if (alone.plies !== both.plies) throw new Error('One worker and two lived different lives.');
    reportGain('cold, two workers against one', alone.seconds, both.seconds, 1.8);
    report('first result', `${both.firstResultSeconds.toFixed(2)} s`, {
      words: 'within 1 s',
      met: both.firstResultSeconds <= 1,
    });
    report('memory', `${both.peakMemoryMb.toFixed(0)} MB`);
    const tasks = join(root, 'out/main/life-tasks.js');
    const warmed = await warm(tasks, 2);
    reportGain('warm, two workers against one', await warm(tasks, 1), warmed, 1.8);
    if (flags.peer) {
      const peer = simulate(flags.peer, 1000, 2);
      if (peer.plies !== both.plies) throw new Error('The peer lived different lives.');
      reportGain('cold, against the peer', peer.seconds, both.seconds, 1.3);
      const peerWarmed = await warm(join(flags.peer, 'out/main/tasks.js'), 2);
      reportGain('warm, against the peer', peerWarmed, warmed, 1.3);
    }
    if (!('many' in flags)) return;
    const many = simulate(root, 10_000, 2);
    const [time, memory] = [many.seconds / both.seconds, many.peakMemoryMb / both.peakMemoryMb];
    report(
      '10,000 lives, two workers',
      `${many.seconds.toFixed(1)} s: ${time.toFixed(1)}× the time, ${memory.toFixed(2)}× the memory`,
      { words: 'at most 11× the time and 1.25× the memory', met: time <= 11 && memory <= 1.25 },
    );
  },
};
