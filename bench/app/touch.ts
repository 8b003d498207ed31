import { setTimeout as sleep } from 'node:timers/promises';
import type { Results } from '../../electron/simulation/series';
import { BUILT_IN } from '../../engine/citizens/scenarios';
import { playOut } from '../../engine/games/computer';
import { replay } from '../../engine/games/games';
import { DEFAULT_LEVELS } from '../../engine/players/levels';
import { MAX_LIVES } from '../../engine/simulation/tally';
import { inScratchFolder } from '../base/scratch';
import { report, type Suite } from '../base/suite';
import {
  ask,
  emptyApp,
  launch,
  launchWithWall,
  ourApp,
  percentile,
  touch,
  type Running,
} from './launch';

const MOVES = 40;
/** Milliseconds before a piece is touched, and before its square is. */
const PAUSES = [150, 90];
const SETUP = { game: 'citizens', scenario: BUILT_IN['born-wealthy'] } as const;

/** From a touch's own time stamp to the end of the frame that shows its committed result. */
export const STOPWATCH = `times = [];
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
  await page.evaluate(STOPWATCH);
  if (thinking)
    await page.evaluate(
      `void (async () => { for (;;) await bridge.call('play.hint', '${id}'); })()`,
    );
  return touchMoves(running, line());
}

/** Makes the moves by touch, and returns what the stopwatch read for each. */
export async function touchMoves(running: Running, moves: string[]): Promise<number[]> {
  const { page } = running;
  const box = await page.locator('cg-board').boundingBox();
  if (!box) throw new Error('There is no board on the screen.');
  for (const move of moves) {
    for (const [index, square] of [move.slice(0, 2), move.slice(2)].entries()) {
      await sleep(PAUSES[index]);
      const [file, row] = [square.charCodeAt(0) - 97, 8 - Number(square[1])];
      await touch(running, {
        x: box.x + (box.width * (file + 0.5)) / 8,
        y: box.y + (box.height * (row + 0.5)) / 8,
      });
    }
  }
  await sleep(300);
  const times = await page.evaluate<number[]>('times');
  if (times.length !== moves.length)
    throw new Error(`Only ${times.length} of ${moves.length} moves were made.`);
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
      const measure = async (what: string, thinking = false, app = ours): Promise<void> => {
        const times = await timeMoves(app, thinking);
        report(what, describe(times), {
          words: 'within 35 ms',
          met: percentile(times, 0.95) <= 35,
        });
      };
      await measure('at rest');
      await measure('while the top level thinks', true);
      const experiments = [{ scenario: SETUP.scenario, levels: DEFAULT_LEVELS, seed: 1 }];
      const run = JSON.stringify({ experiments, lives: MAX_LIVES });
      await ours.page.evaluate(`void bridge.call('simulator.run', ${run})`);
      await measure('while a simulation runs');
      const [{ tally, finished }] = await ask<Results>(ours, 'simulator.results');
      if (finished || tally.lives === 0) throw new Error('The simulation was not running.');
      await ours.app.close();

      const walled = await launchWithWall(ourApp(folder));
      await walled.page.locator('main').waitFor();
      await measure('with the wall open', false, walled);
      const fen = await walled.page.locator('.board').getAttribute('data-fen');
      // Throws unless the wall has followed the moves.
      await walled.wall.locator(`[data-fen="${fen?.split(' ')[0]}"]`).waitFor();
      await walled.app.close();
    }),
};
