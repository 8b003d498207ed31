import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN } from '../engine/citizens/scenarios';
import { cli, expect, test } from './support/app';

/** Over in one round, so that 600 lives take little time. */
const BRIEF = {
  name: 'Brief',
  rounds: 1,
  grants: [{ label: 'Start', round: 1, pieces: { queen: 1, rook: 1 } }],
  dice: { fromRound: 1, count: 1 },
};
const SLOWLY = { timeout: 60_000 };

function society(...args) {
  const size = ['--families', '8', '--generations', '3'];
  return cli('society', '--json', '--scenario', 'short-life', ...size, ...args);
}

test('one seed gives one society on any number of workers, with the same luck under any tax', ({
  folder,
}) => {
  const csv = join(folder(), 'society.csv');
  const lived = (...args) => society('--scenario', 'born-wealthy', ...args).json[0].generations;
  const untaxed = lived('--workers', '1', '--csv', csv);
  expect(lived('--workers', '3')).toEqual(untaxed);
  expect(untaxed[0].born).toEqual(Array(8).fill(0));
  expect(untaxed[1].born).toEqual(untaxed[0].estates.map((estate) => Math.floor(estate / 2)));
  expect(readFileSync(csv, 'utf8').trim().split('\r\n')).toHaveLength(25);

  // So small a tax rounds down to nothing, and only a change of luck could change a life.
  expect(lived('--estate-tax', '1')).toEqual(untaxed);
  const taxed = lived('--estate-tax', '100');
  expect(taxed[0]).toEqual(untaxed[0]);
  expect(new Set(taxed[1].born).size).toBe(1);
});

test('impossible values are refused by name', ({ folder }) => {
  const full = join(folder(), 'full.json');
  writeFileSync(full, JSON.stringify({ ...BRIEF, grants: Array(50).fill(BRIEF.grants[0]) }));
  for (const [flag, value, named = flag] of [
    ['--families', '10001'],
    ['--generations', '0'],
    ['--estate-tax', '101'],
    ['--heirs', '0'],
    ['--scenario', full, 'too many gifts'],
  ])
    expect(society(flag, value)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(named),
    });
});

test('two taxes are compared, a life is opened and left, and both are exported', async ({
  launch,
  folder,
}) => {
  const window = await launch();
  const { page } = window;
  const file = join(folder(), 'society.csv');
  await window.call('scenarios.save', { id: crypto.randomUUID(), scenario: BRIEF });
  await page.reload();
  await window.press('Laboratory');
  await window.press('A society');
  await window.press('Scenario and seed');
  await page.getByLabel('The rules of every life').selectOption({ label: 'Brief' });
  await window.press('Close');
  await expect(window.button('Export CSV')).toBeDisabled();
  await window.press('Let them live');
  await page.getByRole('slider').press('End');
  await expect(page.getByText('Births are more equal at 100%.')).toBeVisible(SLOWLY);
  await window.choosePaths(file);
  await window.press('Export CSV');
  await window.press(/^Save$/);
  await window.sees('Saved as');
  const rows = readFileSync(file, 'utf8').trim().split('\r\n');
  expect(rows).toHaveLength(1201);

  await page.getByRole('img', { name: /^Six generations/ }).click();
  const family = await page.getByRole('spinbutton').inputValue();
  expect(family).not.toBe('1');
  const row = rows.find((row) => row.includes(`,2,100,3,${family},`));
  const [born, , won, estate] = row.split(',').slice(-5);
  const life = window.button(/^Generation 3/);
  await expect(life).toHaveText(
    new RegExp(`Born with ${born}\\s+${won === '1' ? 'Won' : 'Did not win'}\\s+Left ${estate}`),
  );
  await life.click();
  await window.sees(`Family ${family}, generation 3, tax 100%: Brief`);
  await window.press('Back');
  await window.sees('Births are more equal at 100%.');
  await expect(page.getByRole('spinbutton')).toHaveValue(family);
});

test('a society is not exported when stopped, nor by a visitor', async ({ launch, folder }) => {
  const window = await launch();
  const file = join(folder(), 'society.csv');
  await window.press('Laboratory');
  await window.press('A society');
  await window.press('Let them live');
  await window.press('Stop this work');
  await expect(window.button(/Carry on|Let them live/)).toBeVisible();
  await expect(window.button('Export CSV')).toBeDisabled();
  await window.choosePaths(file);
  const asked = { scenario: BUILT_IN['american-economic-life'], seed: 1, taxes: [0] };
  const { failure } = await window.call('society.export', asked);
  expect(failure.reason.code).toBe('societyUnfinished');
  expect(existsSync(file)).toBe(false);

  await window.ask('exhibit.choosePin', '2468');
  await window.ask('staff.enter');
  const brief = { scenario: BRIEF, seed: 1, taxes: [30] };
  await window.ask('society.run', brief);
  expect((await window.ask('society.read', brief)).societies[0]).toHaveLength(6);
  expect((await window.call('society.export', brief)).failure.reason.code).toBe('needsPin');
});
