import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { inScratchFolder } from '../base/scratch';
import { report, type Suite } from '../base/suite';
import { emptyApp, ourApp, percentile, WINDOWED } from './launch';

const RUNS = 5;
/** Milliseconds left alone before the debugger attaches, so that it cannot slow the start. */
const UNDISTURBED = 2000;

/** The page is blank until its first screen is mounted, whole and with its handlers. */
const FIRST_PAINT = `new Promise((resolve) => new PerformanceObserver((list) => {
  const [paint] = list.getEntriesByName('first-contentful-paint');
  if (paint) resolve(performance.timeOrigin + paint.startTime);
}).observe({ type: 'paint', buffered: true }))`;

async function timeStart(args: string[]): Promise<number> {
  const began = Date.now();
  const child = spawn(process.execPath, [...args, '--remote-debugging-port=0'], { env: WINDOWED });
  let said = '';
  child.stderr.on('data', (text: Buffer) => (said += text.toString()));
  try {
    await sleep(UNDISTURBED);
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(said)?.[0] ?? said);
    const painted = await browser.contexts()[0].pages()[0].evaluate<number>(FIRST_PAINT);
    await browser.close();
    return painted - began;
  } finally {
    child.kill();
    await once(child, 'exit');
  }
}

export const start: Suite = {
  about: 'from starting the process to a usable screen, beside an empty Electron window',
  run: () =>
    inScratchFolder(async (folder) => {
      const apps = {
        empty: emptyApp(folder),
        home: ourApp(folder),
        exhibit: ourApp(folder, '--kiosk'),
      };
      const times = Object.values(apps).map((): number[] => []);
      // The first of each fills the caches, and is not counted.
      for (let run = 0; run <= RUNS; run++) {
        for (const [index, args] of Object.values(apps).entries())
          times[index].push(await timeStart(args));
      }
      const [empty, ...ours] = times.map((each) => percentile(each.slice(1), 0.5));
      report(`empty window, median of ${RUNS}`, `${empty.toFixed(0)} ms`);
      for (const [index, time] of ours.entries()) {
        const ratio = time / empty;
        report(Object.keys(apps)[index + 1], `${time.toFixed(0)} ms, ${ratio.toFixed(2)}×`, {
          words: 'within 1.35×',
          met: ratio <= 1.35,
        });
      }
    }),
};
