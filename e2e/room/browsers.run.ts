import { writeFileSync } from 'node:fs';
import { expect } from '../support/app';
import { NO_TRACES, traces } from '../support/student';
import { DRIVERS } from './drivers';
import { handsOn } from './hands';
import { test } from './network';

function collectErrors() {
  window.errors = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(`${reason}`));
  addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) =>
    errors.push(`${violatedDirective}: ${blockedURI} in ${sourceFile}`),
  );
}

async function doLesson(room, driver, photograph) {
  const { evaluate, click, type, press, pressAt } = handsOn(driver);
  const readyAt = () =>
    evaluate(() => document.querySelector('.board[data-ready=true]')?.dataset.at);

  /** By hand, and the computer replies. */
  async function move() {
    await expect.poll(readyAt).toBeTruthy();
    const { at, legal } = await evaluate(async () => {
      const { lives } = (await bridge.call('team.desk')).value;
      return (await bridge.call('play.open', lives[0].id)).value;
    });
    const { x, y, width } = await evaluate(() =>
      document.querySelector('cg-board').getBoundingClientRect(),
    );
    for (const [file, rank] of legal[0].match(/\w\d/g))
      await pressAt({
        x: x + (width * (file.charCodeAt(0) - 96.5)) / 8,
        y: y + (width * (8.5 - rank)) / 8,
      });
    await expect.poll(readyAt).toBe(`${at + 2}`);
  }

  await driver.open(room.url);
  expect(await evaluate(() => isSecureContext)).toBe(false);
  await evaluate(collectErrors);
  await type('[inputmode=numeric]', room.code);
  await press('Join');
  await type('.names input', 'Owl');
  await press('Next');
  await press('We have written it down');
  await click('[type=range]');
  await press('Start');
  await press('Begin round 1');
  await move();
  const at = await readyAt();
  expect.soft(await evaluate(() => errors)).toEqual([]);

  await driver.reload();
  await evaluate(collectErrors);
  await expect.poll(readyAt).toBe(at);
  await move();
  await photograph('table.png');

  await room.teacher.call('room.finish');
  await press('Answer the questions');
  await type('textarea', 'the start');
  await press('Hand in');
  await expect.poll(() => evaluate(() => document.body.innerText)).toContain('is handed in');
  expect(await evaluate(traces)).toEqual(NO_TRACES);
  expect.soft(await evaluate(() => errors)).toEqual([]);
  await room.debriefShows('the start');
}

for (const [name, launch] of Object.entries(DRIVERS))
  test(`a whole lesson, with a reload @${name}`, async ({ room, folder }, testInfo) => {
    const driver = await launch(folder());
    const photograph = async (file) =>
      writeFileSync(testInfo.outputPath(file), await driver.photograph(), 'base64');
    try {
      await doLesson(room, driver, photograph);
    } finally {
      await photograph('last.png').finally(driver.close);
    }
  });
