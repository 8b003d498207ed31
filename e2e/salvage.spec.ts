import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, expect, ROOT, test } from './support/app';

const FILES = ['citizens-american-life-in-full', 'bartleby-checkmate'].map((name) =>
  join(ROOT, 'engine/records/cases', `${name}.json`),
);

const rows = ({ page }, name) => page.getByRole('list', { name }).getByRole('listitem');

test('deleted sessions wait in the bin, to be brought back or emptied', async ({
  launch,
  folder,
}) => {
  const dataDir = folder();
  cli('import', ...FILES, '--data-dir', dataDir);
  const window = await launch({ dataDir });
  const { value } = await window.call('history.page', { filter: {} });
  for (const { id } of value.sessions) await window.call('history.delete', id);
  await window.press('History');
  await window.page.getByRole('radio', { name: 'Bin' }).check();
  await expect(rows(window, 'Bin')).toHaveText([/30 days left/, /30 days left/]);
  await window.button('Bring back').first().dblclick();
  await window.sees('Back among the sessions');
  await window.press('Empty the bin');
  await window.sees('Delete one session for good?');
  await window.press('Delete');
  await window.sees('The bin is empty.');
  await window.page.getByRole('radio', { name: 'Sessions' }).check();
  await expect(rows(window, 'Sessions')).toHaveCount(1);
});

test('damage met while the app runs is repaired then, and the harm is named', async ({
  launch,
  folder,
}) => {
  const dataDir = folder();
  const file = join(dataDir, 'citizens-chess.sqlite');
  cli('import', ...FILES, '--data-dir', dataDir);
  writeFileSync(
    file,
    readFileSync(file, 'latin1').replaceAll('"name":"American', '"name":"Americen'),
    'latin1',
  );
  const window = await launch({ dataDir });
  await window.press('History');
  await window.sees('One session could not be read in full', { timeout: 30_000 });
  await window.sees('There are now 2 sessions');
  await window.page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await expect(rows(window, 'Sessions')).toHaveCount(2);
  expect(cli('check', '--data-dir', dataDir).status).toBe(0);
});
