import { setTimeout as sleep } from 'node:timers/promises';
import { BUILT_IN } from '../../engine/citizens/scenarios';
import { replay } from '../../engine/games';
import { playOut } from '../../engine/exhibit/play-out';
import { inScratchFolder } from '../scratch';
import { report, type Suite } from '../suite';
import { ask, emptyApp, launch, ourApp, percentile, touch, type Running } from './launch';

const MOVES = 60;
const SETUP = { game: 'citizens', scenario: BUILT_IN['born-wealthy'] } as const;

/** From a touch's own time stamp to the end of the frame that shows its committed result. */
const STOPWATCH = `times = [];
  addEventListener('pointerdown', (event) => (touched = event.timeStamp), true);
  new MutationObserver(() => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => times.push(performance.now() - touched);
    channel.port2.postMessage(0);
  })).observe(document.body, { subtree: true, attributeFilter: ['data-at'] });`;

/** The opening of the first seeded game that lasts long enough, with no promotion to pick. */
function line(): string[] {
  for (let seed = 0; ; seed++) {
    const events = playOut({
      setup: SETUP,
      levels: { white: 'random', black: 'random' },
      seed,
    }).slice(0, MOVES);
    const moves = events.flatMap((event) =>
      event.type === 'move' && event.move.length === 4 ? event.move : [],
    );
    const story = replay(SETUP, events).story();
    if (moves.length === MOVES && story.game === 'citizens' && !story.rounds[0].end) return moves;
  }
}

async function timeMoves(running: Running, thinking: boolean): Promise<number[]> {
  const { page } = running;
  const id = await ask<string>(running, 'play.start', {
    setup: SETUP,
    players: { white: {}, black: {} },
  });
  await page.evaluate(`location.hash = JSON.stringify({ screen: 'play', id: '${id}' })`);
  await page.reload();
  await page.getByRole('button', { name: 'Begin round 1' }).click();
  const box = await page.locator('cg-board').boundingBox();
  if (!box) throw new Error('There is no board on the screen.');
  await page.evaluate(STOPWATCH);
  if (thinking)
    await page.evaluate(
      `void (async () => { for (;;) await bridge.call('play.hint', '${id}'); })()`,
    );
  for (const move of line()) {
    for (const square of [move.slice(0, 2), move.slice(2)]) {
      await sleep(300);
      const [file, row] = [square.charCodeAt(0) - 97, 8 - Number(square[1])];
      await touch(running, {
        x: box.x + (box.width * (file + 0.5)) / 8,
        y: box.y + (box.height * (row + 0.5)) / 8,
      });
    }
  }
  await sleep(300);
  const times = await page.evaluate<number[]>('times');
  if (times.length !== MOVES) throw new Error(`Only ${times.length} of ${MOVES} moves were made.`);
  return times;
}

function describe(times: number[]): string {
  return `median ${percentile(times, 0.5).toFixed(0)} ms, 95th percentile ${percentile(times, 0.95).toFixed(0)} ms`;
}

export const touchLatency: Suite = {
  about: 'from a touch to the painted move, beside an empty window that repaints one line',
  run: () =>
    inScratchFolder(async (folder) => {
      const empty = await launch(emptyApp(folder));
      await empty.page.getByText('Empty').waitFor();
      await empty.page.evaluate(STOPWATCH);
      for (let count = 0; count < MOVES; count++)
        await sleep(110).then(() => touch(empty, { x: 99, y: 99 }));
      report('empty window', describe(await empty.page.evaluate<number[]>('times')));
      await empty.app.close();

      const ours = await launch(ourApp(folder));
      await ours.page.locator('main').waitFor();
      for (const thinking of [false, true]) {
        const times = await timeMoves(ours, thinking);
        const target = { words: 'within 50 ms', met: percentile(times, 0.95) <= 50 };
        report(thinking ? 'while the top level thinks' : 'at rest', describe(times), target);
      }
      await ours.app.close();
    }),
};
