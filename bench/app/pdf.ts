import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GameEvent } from '../../engine/core/events';
import { startGame, type Setup } from '../../engine/games/games';
import { newSession } from '../../engine/games/session';
import { makeSessionFile } from '../../engine/records/session-file';
import { inScratchFolder } from '../base/scratch';
import { report, type Suite } from '../base/suite';
import { LARGEST } from './largest';
import { ask, emptyApp, launch, ourApp, type Running } from './launch';

const [MOST_SECONDS, MOST_MB] = [30, 1000];

/** Memory is the working sets of all the app's processes, so what they share counts many times. */
async function measure(
  { app }: Running,
  work: () => Promise<unknown>,
): Promise<{ seconds: number; mb: number }> {
  const scales = await app.evaluateHandle((electron) => {
    const peak = { mb: 0 };
    setInterval(() => {
      const sizes = electron.app.getAppMetrics().map(({ memory }) => memory.workingSetSize);
      peak.mb = Math.max(peak.mb, sizes.reduce((a, b) => a + b) / 1024);
    }, 100);
    return peak;
  });
  const start = performance.now();
  await work();
  return { seconds: (performance.now() - start) / 1000, ...(await scales.jsonValue()) };
}

/** A life through every round, each agreed drawn. */
function largestLife(): string {
  const setup: Setup = { game: 'citizens', scenario: LARGEST };
  const game = startGame(setup);
  const events: GameEvent[] = [];
  while (game.awaiting) {
    const event = game.chance(1) ?? { type: 'draw' };
    game.apply(event);
    events.push(event);
  }
  const players = { white: { name: '' }, black: { name: '' } };
  return makeSessionFile(newSession({ id: 'max', setup, players, seed: 1, events }, Date.now()));
}

/** Returns the number of pages. */
async function ours(folder: string): Promise<number> {
  const path = join(folder, 'largest.pdf');
  const life = join(folder, 'largest.json');
  writeFileSync(life, largestLife());
  const running = await launch(ourApp(join(folder, 'ours')));
  try {
    await running.page.locator('h1').waitFor();
    await running.app.evaluate(
      ({ dialog }, [open, filePath]) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [open] });
        dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      },
      [life, path],
    );
    await ask(running, 'transfer.import');
    const order = { sheet: { name: 'session', source: { id: 'max' } }, language: 'en' };
    const { seconds, mb } = await measure(running, () => ask(running, 'print.pdf', order));
    const pages = readFileSync(path, 'latin1').match(/\/Type \/Page\b/g)?.length ?? 0;
    report(`the largest scenario, ${pages} pages`, `${seconds.toFixed(1)} s`, {
      words: `within ${MOST_SECONDS} s`,
      met: seconds <= MOST_SECONDS,
    });
    report('peak memory', `${mb.toFixed(0)} MB`, { words: 'within 1 GB', met: mb <= MOST_MB });
    return pages;
  } finally {
    await running.app.close();
  }
}

async function peer(folder: string, pages: number): Promise<void> {
  const args = emptyApp(folder);
  const page = `<p style="break-after: page">${'Plain words. '.repeat(300)}`;
  writeFileSync(join(folder, 'index.html'), page.repeat(pages));
  const running = await launch(args);
  await running.page.waitForLoadState();
  const { seconds, mb } = await measure(running, () =>
    running.app.evaluate(async ({ BrowserWindow }) => {
      await BrowserWindow.getAllWindows()[0].webContents.printToPDF({ generateTaggedPDF: true });
    }),
  );
  await running.app.close();
  report('peer: as many pages of plain text', `${seconds.toFixed(1)} s, ${mb.toFixed(0)} MB`);
}

export const pdf: Suite = {
  about: 'Saving the PDF of a life in the largest scenario allowed',
  run: () => inScratchFolder(async (folder) => peer(folder, await ours(folder))),
};
