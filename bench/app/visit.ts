import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { inScratchFolder } from '../base/scratch';
import { report, type Suite } from '../base/suite';
import { launch, ourApp, touch, type Running } from './launch';

const SECONDS_A_WORD = 60 / 150;
const MOST_SECONDS = 120;
/** Milliseconds, so that the app takes no press for an echo of the last. */
const AIM = 500;

/**
 * Numbers that label a board, a round or a choice are looked at and not read. Small print, and
 * the buttons that the main path does not press, are for whoever asks.
 */
const UNREAD =
  '.unseen, footer, small, ol, .ranks, .files, .guess .choices, .count, .lives, .options';

/** What the main path presses next, if the screen is waiting for it. */
const STEP = `(() => {
  const [pressed] = [
    !document.querySelector('main [aria-pressed=true]') &&
      document.querySelector('main [role=group] button:nth-child(2)'),
    document.querySelector('button.primary:not([aria-disabled=true])'),
  ].filter((button) => button && button.textContent.trim() !== 'Faster');
  if (!pressed) return null;
  const texts = [...document.querySelectorAll('main *')]
    .filter((element) => element.checkVisibility() && !element.closest(${JSON.stringify(UNREAD)}))
    .map(({ childNodes }) => [...childNodes].filter((node) => node.nodeType === 3))
    .map((nodes) => nodes.map((node) => node.data).join(' ').trim());
  const { id } = JSON.parse(decodeURIComponent(location.hash.slice(1)) || '{}');
  const { x, y, width, height } = pressed.getBoundingClientRect();
  return {
    scene: document.querySelector('main').dataset.scene ?? sessionStorage['scene ' + id] ?? 'attract',
    texts,
    label: pressed.closest('footer') ? pressed.textContent.trim() : '',
    point: { x: x + width / 2, y: y + height / 2 },
  };
})()`;

interface Step {
  scene: string;
  texts: string[];
  label: string;
  point: { x: number; y: number };
}

async function nextStep(page: Page): Promise<Step> {
  for (; ; await sleep(50)) {
    const step = await page.evaluate<Step | null>(STEP);
    if (step) return step;
  }
}

/** Words that are shown only while something moves are read during that wait, and are not added. */
async function walk(running: Running): Promise<void> {
  const read = new Set<string>();
  let [words, waited] = [0, 0];
  await nextStep(running.page);
  for (;;) {
    await sleep(AIM);
    const { scene, texts, label, point } = await nextStep(running.page);
    // What stays on the screen, or comes back, is read once.
    const fresh = [...texts, label].filter((text) => !read.has(text) && read.add(text));
    const count = fresh.join(' ').match(/\S*[\p{L}\d]\S*/gu)?.length ?? 0;
    words += count;
    if (scene === 'card') {
      console.log(`    ${scene}: ${count} words`);
      break;
    }
    await touch(running, point);
    const began = performance.now();
    const before = JSON.stringify([texts, label]);
    let step: Step;
    do step = await nextStep(running.page);
    while (JSON.stringify([step.texts, step.label]) === before);
    const wait = (performance.now() - began) / 1000;
    waited += wait;
    console.log(`    ${scene}: ${count} words, then ${wait.toFixed(1)} s`);
  }
  const seconds = words * SECONDS_A_WORD + waited;
  report(
    'main path',
    `${words} words and ${waited.toFixed(0)} s of watching: ${seconds.toFixed(0)} s`,
    {
      words: `under ${MOST_SECONDS} s`,
      met: seconds < MOST_SECONDS,
    },
  );
}

export const visit: Suite = {
  about: 'the words and seconds of a visit, read at 150 words a minute (--seed=1)',
  run: ({ seed = '1' }) =>
    inScratchFolder(async (folder) => {
      const running = await launch(ourApp(folder, '--kiosk', '--seed', seed));
      try {
        await walk(running);
      } finally {
        // An exhibit refuses to close.
        running.app.process().kill('SIGKILL');
      }
    }),
};
