import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inScratchFolder } from '../base/scratch';
import { report, type Suite } from '../base/suite';
import { launch, ourApp, percentile } from './launch';

/** The calls in which a renderer waits for another process to tell it about a font. */
const FONT_WAIT = /MatchFamilyName|RenderStyleForStrike/;

interface Opening {
  longest: number;
  waits: number;
}

async function openTable(folder: string, rate: number): Promise<Opening> {
  const { app, page, cdp } = await launch(ourApp(folder));
  page.setDefaultTimeout(120_000);
  await page.getByRole('button', { name: 'Begin a life' }).click();
  const start = page.getByRole('button', { name: 'Start', exact: true });
  await start.waitFor();
  // Sooner, the press could be dropped as an echo.
  await page.waitForTimeout(500);
  await app.evaluate(({ contentTracing }) =>
    contentTracing.startRecording({ included_categories: ['fonts'] }),
  );
  await cdp.send('Emulation.setCPUThrottlingRate', { rate });
  await page.evaluate(`longest = 0; new PerformanceObserver((list) => {
    longest = Math.max(longest, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' })`);
  await start.click();
  await page.getByRole('button', { name: 'Begin round 1' }).click({ trial: true });
  const longest = await page.evaluate<number>('longest');
  const trace = await app.evaluate(
    ({ contentTracing }, file) => contentTracing.stopRecording(file),
    join(folder, 'trace.json'),
  );
  await app.close();
  const events: { name: string }[] = JSON.parse(readFileSync(trace, 'utf8')).traceEvents;
  return { longest, waits: events.filter(({ name }) => FONT_WAIT.test(name)).length };
}

export const slow: Suite = {
  about: 'the longest silence while a first table opens, on a slowed processor (--rate=6 --runs=3)',
  async run({ rate = '6', runs = '3' }) {
    const openings: Opening[] = [];
    for (let run = 0; run < Number(runs); run++) {
      await inScratchFolder(async (folder) => {
        openings.push(await openTable(folder, Number(rate)));
      });
    }
    const median = (key: keyof Opening): number =>
      Math.round(
        percentile(
          openings.map((opening) => opening[key]),
          0.5,
        ),
      );
    report('longest task', `${median('longest')} ms`, {
      words: 'within 300 ms',
      met: median('longest') <= 300,
    });
    report('waits for a font', String(median('waits')));
  },
};
