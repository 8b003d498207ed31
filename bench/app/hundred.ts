import { usingStore, openStore } from '../../db/store';
import { replay } from '../../engine/games/games';
import { summarise } from '../../engine/games/summary';
import { inScratchFolder } from '../base/scratch';
import { report, type Suite } from '../base/suite';
import { emptyApp, launch, ourApp, percentile, type Running } from './launch';
import { lifeByHand } from './odds';

const SOFTWARE = '--disable-gpu';

/** The time of every frame until `done`. */
const film = (done: string): string => `new Promise((resolve) => {
  const [start, frames] = [performance.now(), []];
  requestAnimationFrame(function next() {
    const now = performance.now() - start;
    frames.push(now);
    if (${done}) resolve({ frames });
    else requestAnimationFrame(next);
  });
})`;
const UNTIL_SETTLED = film(`document.querySelector('[data-settled=true]')`);

interface Filmed {
  frames: number[];
}

/** The peer: a canvas as large as the boards, filled anew in every frame. */
const PLAIN_CANVAS = `{
  const canvas = Object.assign(document.createElement('canvas'), { width: 1000, height: 1000 });
  document.body.append(canvas);
  const pen = canvas.getContext('2d');
  requestAnimationFrame(function next(time) {
    pen.fillStyle = 'hsl(' + time / 10 + ' 50% 50%)';
    pen.fillRect(0, 0, 1000, 1000);
    requestAnimationFrame(next);
  });
}`;

async function open(args: string[]): Promise<Running> {
  const running = await launch([...args, SOFTWARE]);
  await running.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].setContentSize(1920, 1080),
  );
  await running.page.waitForFunction('innerWidth === 1920 && innerHeight === 1080');
  return running;
}

function reportRate(what: string, { frames }: Filmed, least?: number): void {
  const seconds = Math.floor(percentile(frames, 1) / 1000);
  const rates = Array.from(
    { length: seconds },
    (_, second) => frames.filter((time) => Math.floor(time / 1000) === second).length,
  );
  const [median, worst] = [percentile(rates, 0.5), Math.min(...rates)];
  const target = least ? { words: `${least} in every second`, met: worst >= least } : undefined;
  report(what, `median ${median} frames a second, worst second ${worst}`, target);
}

export const hundred: Suite = {
  about: 'the hundred boards at 1920×1080 in software drawing, beside a plain canvas of their size',
  run: () =>
    inScratchFolder(async (folder) => {
      const empty = await open(emptyApp(folder));
      await empty.page.evaluate(PLAIN_CANVAS);
      reportRate('peer: a plain canvas', await empty.page.evaluate(film('now > 5000')));
      await empty.app.close();

      const life = lifeByHand(13);
      usingStore(openStore(folder), ({ sessions }) =>
        sessions.put(life, summarise(replay(life.setup, life.events).story(), life.events)),
      );
      const { app, page } = await open(ourApp(folder));
      try {
        await page.locator('main').waitFor();
        await page.evaluate(`location.hash = '{"screen":"closing","id":"${life.id}"}'`);
        await page.reload();
        await page.locator('canvas').waitFor();
        reportRate('the hundred', await page.evaluate(UNTIL_SETTLED), 30);
      } finally {
        await app.close();
      }
    }),
};
