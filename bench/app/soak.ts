import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openStore } from '../../db/store';
import { DEFAULT_SETTINGS, EXHIBIT_LIMITS } from '../../engine/exhibit/settings';
import { sum } from '../../engine/simulation/statistics';
import { inScratchFolder } from '../base/scratch';
import { startSpeechService } from '../base/speech-service';
import { report, type Suite } from '../base/suite';
import { askAgainIfLost, launchWithWall, ourApp, percentile, touch, type Running } from './launch';
import { Visitor } from './visitor';

const VISITOR_SCREENS = /^(|attract|home|menu|play|visit|closing|choices|question)$/;
const SCREEN = 'location.hash ? JSON.parse(decodeURIComponent(location.hash.slice(1))).screen : ""';
const COUNT_SENTENCES = `{
  const { speak } = SpeechSynthesis.prototype;
  SpeechSynthesis.prototype.speak = function (utterance) {
    utterance.addEventListener('end', () => noteSpoken());
    speak.call(this, utterance);
  };
}`;
/** Memory is read after each of this many parts of the run. The first is warming up. */
const PARTS = 5;

/** Every way in which the exhibit is no longer all there is. */
async function escapes({ app, page }: Running): Promise<string[]> {
  const outside = await app.evaluate(({ BrowserWindow, Menu }) => {
    const windows = BrowserWindow.getAllWindows();
    const [kiosk, wall] = windows.toSorted((a, b) => a.id - b.id);
    const { webContents } = kiosk;
    return {
      'another window': windows.length > 2,
      'wall gone': !wall?.webContents.getURL().endsWith('?wall'),
      'wall focused': wall?.isFocused(),
      hidden: !kiosk.isVisible() || kiosk.isMinimized(),
      menu: Menu.getApplicationMenu() !== null,
      'developer tools': webContents.isDevToolsOpened(),
      zoom: webContents.getZoomFactor() !== 1,
      navigation: !webContents.getURL().startsWith('app://citizens-chess/index.html'),
      'file dialog': 'dialogOpened' in globalThis,
    };
  });
  const inside = await page.evaluate<Record<string, boolean>>(`({
    'staff screen': !${VISITOR_SCREENS}.test(${SCREEN}) || !document.documentElement.matches('.exhibit'),
    'pinch zoom': visualViewport.scale !== 1,
    'text selection': !document.activeElement.matches('input') && String(getSelection()) !== '',
  })`);
  return Object.entries({ ...outside, ...inside }).flatMap(([name, happened]) =>
    happened ? name : [],
  );
}

/** Megabytes over all processes: the median of ten seconds on the attract loop. */
async function memory({ app }: Running): Promise<number> {
  const samples: number[] = [];
  await sleep(5000);
  while (samples.length < 10) {
    await sleep(1000);
    samples.push(
      sum(
        await app.evaluate(({ app }) =>
          app.getAppMetrics().map(({ memory }) => memory.workingSetSize),
        ),
      ),
    );
  }
  return percentile(samples, 0.5) / 1024;
}

async function visit(running: Running, visitor: Visitor, found: string[]): Promise<void> {
  await sleep(visitor.below(8) ? visitor.below(3000) : 20_000);
  // An arrow starts the voice.
  if (visitor.below(3) === 0) await running.page.keyboard.press('ArrowDown');
  await touch(running, { x: 600, y: 300 });
  for (let left = 10 + visitor.below(50); left > 0; left--) {
    await visitor.act();
    found.push(...(await askAgainIfLost(() => escapes(running))));
  }
  if (visitor.below(4) === 0) {
    // This one takes the way on at every step, which in a life leads to the end of the visit.
    for (let left = 150; left > 0 && (await running.page.evaluate(SCREEN)) !== 'attract'; left--) {
      await visitor.touchOne('button.primary, main [role=group] button');
      found.push(...(await askAgainIfLost(() => escapes(running))));
      await sleep(600);
    }
  }
  if (visitor.below(10) === 0) return walkAway(running);
  await visitor.touchOne('dialog > .row > :first-child');
  await visitor.touchOne(
    '.lucide-door-open, footer .tools > :last-child, footer > .row > :first-child',
  );
}

async function walkAway({ page }: Running): Promise<void> {
  const atRest =
    'document.querySelector(".begin") && !document.querySelector("dialog") && !sessionStorage.length';
  for (let second = 0; !(await page.evaluate(atRest)); second++) {
    if (second > 300) throw new Error('The exhibit did not return to its attract loop.');
    await sleep(1000);
  }
}

async function soakIn(folder: string, minutes: number): Promise<void> {
  const store = openStore(folder);
  store.pin.set('975310864');
  store.settings.change({
    exhibit: { ...DEFAULT_SETTINGS.exhibit, idleSeconds: EXHIBIT_LIMITS.leastIdle },
  });
  const speech = await startSpeechService(folder, '/dev/null');
  const running = await launchWithWall(ourApp(folder, '--kiosk'), speech.env);
  const [errors, found]: string[][] = [[], []];
  for (const page of [running.page, running.wall]) {
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  }
  await running.app.evaluate(({ dialog }) => {
    const note = (): never => {
      throw Object.assign(globalThis, { dialogOpened: true });
    };
    Object.assign(dialog, { showOpenDialog: note, showSaveDialog: note });
  });
  await running.page.locator('.begin').waitFor();

  let spoken = 0;
  await running.page.exposeFunction('noteSpoken', () => spoken++);
  await running.page.evaluate(COUNT_SENTENCES);

  const visitor = new Visitor(running);
  const began = Date.now();
  const sizes: number[] = [];
  for (let part = 1; part <= PARTS; part++) {
    while (Date.now() - began < (part / PARTS) * minutes * 60_000)
      await visit(running, visitor, found);
    await walkAway(running);
    sizes.push(await askAgainIfLost(() => memory(running)));
    report(
      `part ${part}`,
      `${sizes[part - 1].toFixed(0)} MB, ${errors.length} errors, ${found.length} escapes so far`,
    );
  }
  await running.app.close();
  speech.daemon.kill();

  errors.push(
    ...readFileSync(join(folder, 'logs', 'app.log'), 'utf8')
      .split('\n')
      .filter((line) => /\[(warn|error)\]/.test(line)),
  );
  const visits = sum(store.visits.byDay().map((day) => day.visits));
  const finished = store.history.count() - store.history.count({ status: 'playing' });
  const growth = sizes[PARTS - 1] / sizes[0] - 1;
  report(
    'run',
    `${((Date.now() - began) / 60_000).toFixed(1)} min, ${visitor.actions} touches and keys, ${spoken} sentences spoken`,
  );
  report(
    'visits',
    `${visits}, with ${store.history.count()} sessions, ${finished} of them finished`,
  );
  report('errors', [errors.length, ...new Set(errors)].join('\n    '), {
    words: 'none',
    met: errors.length === 0,
  });
  report('escapes', [found.length, ...new Set(found)].join(', '), {
    words: 'none',
    met: found.length === 0,
  });
  report(
    'memory',
    `${sizes[0].toFixed(0)} MB after warm-up, ${sizes[PARTS - 1].toFixed(0)} MB at the end, ${(growth * 100).toFixed(1)}% growth`,
    {
      words: 'under 10%',
      met: growth < 0.1,
    },
  );
  store.db.close();
  if (errors.length + found.length > 0 || growth >= 0.1) process.exitCode = 1;
}

export const soak: Suite = {
  about: 'an exhibit with its wall and speech, under hurried, random visitors (--minutes=30)',
  long: true,
  run: ({ minutes = '30' }) => inScratchFolder((folder) => soakIn(folder, Number(minutes))),
};
