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
 * Numbers that label a board, a round or a guess are looked at and not read. Of the footer, only
 * the button that is pressed is counted.
 */
const UNREAD = '.unseen, footer, ol, .ranks, .files, .guess .choices';

/** The screen's words, and what the main path presses next, if the screen is waiting for it. */
const STEP = `(() => {
  const [pressed] = [
    !document.querySelector('main [aria-pressed=true]') &&
      document.querySelector('main [role=group] button:nth-child(2)'),
    document.querySelector('button.primary:not([aria-disabled=true])'),
  ].filter((button) => button && button.textContent.trim() !== 'Faster');
  const texts = [...document.querySelectorAll('main *')]
    .filter((element) => element.checkVisibility() && !element.closest(${JSON.stringify(UNREAD)}))
    .map(({ childNodes }) => [...childNodes].filter((node) => node.nodeType === 3))
    .map((nodes) => nodes.map((node) => node.data).join(' ').trim());
  const { id } = JSON.parse(decodeURIComponent(location.hash.slice(1)) || '{}');
  if (!pressed) return { texts };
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

const wordsIn = (text: string): number => text.match(/\S*[\p{L}\d]\S*/gu)?.length ?? 0;

/** Waits for a step that is not `last`. What is on show meanwhile for long enough joins `read`. */
async function nextStep(page: Page, read: Set<string>, last?: Step): Promise<Step> {
  const since = new Map<string, number>();
  for (; ; await sleep(50)) {
    const step = await page.evaluate<Step>(STEP);
    if (step.point && String([step.texts, step.label]) !== String([last?.texts, last?.label]))
      return step;
    const now = performance.now() / 1000;
    for (const text of step.texts) {
      if (!since.has(text)) since.set(text, now);
      if (now - (since.get(text) ?? now) >= wordsIn(text) * SECONDS_A_WORD) read.add(text);
    }
  }
}

async function walk(running: Running, seed: string, verbose: boolean): Promise<void> {
  // What stays on the screen, or comes back, is read once.
  const read = new Set<string>();
  let [words, watched] = [0, 0];
  await nextStep(running.page, read);
  for (;;) {
    await sleep(AIM);
    const step = await nextStep(running.page, read);
    const { scene, texts, label, point } = step;
    // But nobody can answer the question again without reading it again.
    if (scene === 'question') for (const text of texts) read.delete(text);
    const fresh = [...texts, label].filter((text) => !read.has(text) && read.add(text));
    const count = wordsIn(fresh.join(' '));
    words += count;
    if (verbose) console.log(`    ${watched.toFixed(1)} s, ${count} words: ${fresh.join(' | ')}`);
    if (scene === 'card') break;
    // Only here does the app work ahead while its words are read.
    if (scene === 'over' || scene === 'change') await sleep(1000 * count * SECONDS_A_WORD);
    await touch(running, point);
    const began = performance.now();
    await nextStep(running.page, read, step);
    watched += (performance.now() - began) / 1000;
  }
  const seconds = Math.round(words * SECONDS_A_WORD + watched);
  report(`seed ${seed}`, `${words} words and ${watched.toFixed(0)} s of watching: ${seconds} s`, {
    words: `under ${MOST_SECONDS} s`,
    met: seconds < MOST_SECONDS,
  });
}

export const visit: Suite = {
  about: 'the words and seconds of a visit, read at 150 words a minute (--seeds=1,2,10 --words=1)',
  async run({ seeds = '1,2,10', words }) {
    for (const seed of seeds.split(','))
      await inScratchFolder(async (folder) => {
        const running = await launch(ourApp(folder, '--kiosk', '--seed', seed));
        try {
          await walk(running, seed, Boolean(words));
        } finally {
          // An exhibit refuses to close.
          running.app.process().kill('SIGKILL');
        }
      });
  },
};
