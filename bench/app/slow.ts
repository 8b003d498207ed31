import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { appAt, RELEASE } from '../base/release';
import { inScratchFolder } from '../base/scratch';
import { report, type Suite } from '../base/suite';
import { launch, ourApp, percentile } from './launch';

/** The calls in which a renderer waits for another process to tell it about a font. */
const FONT_WAIT = /MatchFamilyName|RenderStyleForStrike/;

interface Opening {
  longest: number;
  waits: number;
}

async function openTable(folder: string, program: string, rate: number): Promise<Opening> {
  const { app, page, cdp } = await launch(ourApp(folder).with(0, program));
  page.setDefaultTimeout(120_000);
  await page.getByRole('button', { name: 'Begin a life' }).click();
  const start = page.getByRole('button', { name: 'Start', exact: true });
  await start.click({ trial: true });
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
    const contenders = { [`peer: commit ${RELEASE}`]: appAt(RELEASE), 'this one': process.cwd() };
    const results: (Opening & { name: string })[] = [];
    for (let run = 0; run < Number(runs); run++) {
      for (const [name, program] of Object.entries(contenders)) {
        await inScratchFolder(async (folder) => {
          results.push({ name, ...(await openTable(folder, program, Number(rate))) });
        });
      }
    }
    for (const name of Object.keys(contenders)) {
      const own = results.filter((result) => result.name === name);
      const median = (key: 'longest' | 'waits'): number =>
        Math.round(
          percentile(
            own.map((result) => result[key]),
            0.5,
          ),
        );
      report(name, `${median('longest')} ms, ${median('waits')} waits for a font`);
    }
  },
};
