import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN } from '../engine/citizens/scenarios';
import { formatOf } from '../engine/languages/message';
import { expect, test } from './support/app';
import { readCatalogue } from './support/messages';

test('staff correct a language, are told of a broken message, and undo it all', async ({
  launch,
  folder,
}) => {
  const window = await launch();
  const path = join(folder(), 'en.json');
  await window.press(/^Exhibit/);
  await window.press('Languages');
  await window.choosePaths(path);
  await window.press('Export English');
  await window.sees(/en\.json/);
  const exported = JSON.parse(readFileSync(path, 'utf8'));
  const save = (changes) =>
    writeFileSync(path, `\ufeff${JSON.stringify({ ...exported, ...changes })}`);

  save({ back: 'Return', 'visit.round': 'Round {round' });
  await window.press('Import a language file');
  await window.sees('The message “visit.round” is broken');
  await expect(window.button('Back')).toBeVisible();

  save({ back: '<b>Return</b>' });
  await window.press('Import a language file');
  await expect(window.button('<b>Return</b>')).toBeVisible();
  await window.press('Undo corrections');
  await window.press('Remove');
  await expect(window.button('Back')).toBeVisible();
});

test('a first start in Arabic mirrors the page, and not the board', async ({ launch }) => {
  test.skip(
    process.platform !== 'linux',
    'Elsewhere one program cannot be given a system language.',
  );
  const words = readCatalogue('ar');
  const window = await launch({ env: { LANGUAGE: 'ar_EG' } });
  await window.sees(words['history.title']);
  await window.startCustom({ game: 'citizens', scenario: BUILT_IN['born-wealthy'] });
  await window.press(formatOf(words['ledger.begin'], 'ar').format({ round: 1 }));
  await window.play('g1f3');
  await window.sees('♘f3');
  const tools = await window.page.locator('.tools').boundingBox();
  const board = await window.board.boundingBox();
  expect(tools.x).toBeLessThan(board.x);
});
