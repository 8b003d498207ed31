import { join } from 'node:path';
import axe from 'axe-core';
import { expect, ROOT, test } from './support/app';

async function audit({ page }, name) {
  await page.locator('main').waitFor();
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    const { violations } = await window.axe.run({
      runOnly,
      resultTypes: ['violations'],
      preload: false,
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes
        .slice(0, 3)
        .map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
    );
  });
  expect.soft(violations, name).toEqual([]);
}

/** Presses each button, or ticks each `:label`, and audits the screen it leads to. */
async function tour(window, steps) {
  for (const step of steps) {
    if (typeof step === 'string' && step.startsWith(':'))
      await window.page.getByRole('radio', { name: step.slice(1) }).check();
    else await window.button(step).first().click();
    await window.page.waitForTimeout(250);
    if (step !== 'Back') await audit(window, String(step));
  }
}

test('axe finds nothing on the screens of play', async ({ launch }) => {
  const window = await launch();
  await audit(window, 'home');
  await tour(window, [
    'Language and display',
    'Close',
    'About and credits',
    'Back',
    'How to play',
    ':How the pieces move',
    'Begin a life',
  ]);
  const grants = [{ label: 'Queen', round: 1, pieces: { queen: 1 } }];
  const scenario = {
    name: 'Brief',
    rounds: 2,
    grants,
    queenCoin: { fromRound: 2 },
    dice: { fromRound: 2, count: 3 },
  };
  await window.startCustom({ game: 'citizens', scenario }, { seed: 1 });
  await audit(window, 'birth');
  await tour(window, [
    'Begin round 1',
    'Draw',
    'Agree a draw',
    'Flip the coin',
    'Begin round 2',
    'Roll the dice',
  ]);
  await window.agreeDraw();
  await audit(window, 'summary');
  await tour(window, ['Home', 'Begin a game']);
  await window.seatTwoPeople();
  await tour(window, [
    'Start',
    'Bartleby to c1',
    'Bartleby to f8',
    'How to play',
    'Close',
    'Resign',
    'White resigns',
  ]);
});

test('axe finds nothing on the screens of reviewers and teachers', async ({ launch }) => {
  const window = await launch();
  await window.choosePaths(
    ...['citizens-designers-round-2', 'bartleby-strike'].map((name) =>
      join(ROOT, `engine/records/cases/${name}.json`),
    ),
  );
  await tour(window, [
    'History',
    'Import',
    'Close',
    ':Totals',
    ':Backups',
    ':Sessions',
    /^American/,
    ':Moves',
    ':Ledger',
    ':Summary',
    ':Notes',
    'Export',
    'Close',
    'Back',
  ]);
  await window.button('Pick to compare').last().click();
  await tour(window, ['Pick to compare', 'Back', 'Back', 'Simulator']);
  await window.page.getByLabel('Lives in each').selectOption({ label: '10 lives' });
  await window.press('Live these lives');
  await window.button('Export CSV').waitFor();
  await audit(window, 'results');
  await tour(window, [
    'Back',
    'Scenarios',
    'Copy and change',
    'Back',
    'Back',
    'Classroom',
    'New lesson',
  ]);
  const scenarios = [
    { name: 'One', rounds: 1 },
    { name: 'Two', rounds: 1 },
  ];
  await window.call('lessons.save', {
    group: '7B',
    scenarios,
    opponent: null,
    seed: null,
    byLot: false,
    question: 'Why?',
  });
  await tour(window, [
    'Back',
    'Start as a student',
    'Next',
    'Choose this one',
    'Start',
    'Begin round 1',
  ]);
  await window.agreeDraw();
  await tour(window, ['Answer the question', 'Done', 'Back', 'Debrief']);
});

test('axe finds nothing on the screens of the exhibit, in high contrast too', async ({
  launch,
}) => {
  const window = await launch();
  const { page } = window;
  const { value: id } = await window.call('scenarios.save', {
    scenario: { name: 'Brief', rounds: 1 },
  });
  const { exhibit } = (await window.call('settings.read')).value;
  await window.call('settings.change', {
    exhibit: { ...exhibit, scenarios: [id, 'born-wealthy'] },
  });
  await page.reload();
  await tour(window, ['Exhibit', 'Open the exhibit']);
  await page.keyboard.type('1234\n1234\n');
  await window.sees('Born with nothing', { timeout: 30_000 });
  await audit(window, 'attract');
  await tour(window, ['Other games', 'Play alone', 'Begin round 1', 'Display']);
  for (const label of ['High contrast', 'Large text', 'Bring everything lower'])
    await page.getByLabel(label).check();
  await tour(window, ['Close']);
  await window.press('Live the rest of this life');
  await tour(window, ['How does your life compare?']);
});

test('both games are played by keyboard alone, and are announced', async ({ launch }) => {
  const window = await launch({ args: ['--seed', '4'] });
  const { page } = window;
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await window.startCustom({ game: 'citizens', scenario: { name: 'Test', rounds: 1 } });
  await window.button('Begin round 1').press('Enter');
  await window.button('e1, white king').focus();
  await keys('Enter', 'ArrowUp');
  await expect(window.button('e2, empty, can be moved to')).toBeFocused();
  await window.changing(() => keys('Enter'));
  await expect(page.getByRole('log')).toContainText('Xin: white king from e1 to e2.');
  await page.keyboard.type('Nf3\n');
  await window.sees('“Nf3” is not a move');
  await window.changing(() => page.keyboard.type('nf6\n'));

  await window.startCustom({ game: 'bartleby', options: {} });
  await window.button('e1, white king').focus();
  await window.changing(() => keys('ArrowLeft', 'Enter'));
  await window.changing(() => page.keyboard.type('@h8\n'));
  await expect(page.getByRole('log')).toContainText(/of \d+ refuse\. Refusing:/);
  await expect(window.button(/^d1, white queen.*White’s Bartleby/)).toHaveCount(1);
  await expect(window.button(/, refuses/)).not.toHaveCount(0);
  await window.changing(() => page.keyboard.type('h4\n'));
});

test('real touches move pieces, and a stray or cancelled finger does no harm', async ({
  launch,
}) => {
  const window = await launch();
  await window.beginLife();
  const cdp = await window.page.context().newCDPSession(window.page);
  await cdp.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
  const touch = (type, ...touchPoints) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  const finger = async (square, id = 1) => ({ ...(await window.centre(square)), id });

  await touch('touchStart', await finger('e1'));
  await touch('touchMove', await finger('e2'));
  await touch('touchCancel');
  await expect(window.board.locator('piece.dragging')).toHaveCount(0);
  await expect(window.board).toHaveAttribute('data-at', '0');

  for (const [stray, from, to] of [
    [{ x: 60, y: 500, id: 0 }, 'e1', 'd2'],
    [await finger('a4', 0), 'e7', 'e5'],
  ]) {
    await touch('touchStart', stray);
    await window.changing(async () => {
      await touch('touchStart', stray, await finger(from));
      await touch('touchMove', stray, await finger(to));
      await touch('touchEnd', await finger(to));
    });
    await touch('touchEnd');
  }
  await window.changing(async () => {
    for (const square of ['d2', 'd3']) {
      await touch('touchStart', await finger(square));
      await touch('touchEnd');
    }
  });
});
