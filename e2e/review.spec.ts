import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN, DEFAULT_SCENARIO } from '../engine/citizens/scenarios';
import { playOut } from '../engine/games/computer';
import { lifeIn } from '../engine/games/lives';
import { cli, expect, test } from './support/app';
import { bartleby, casePath } from './tour/records';

const FOUND = { timeout: 60_000 };

const move = (move, by) => ({ type: 'move', move, by });
const life = (...events) => ({
  game: 'citizens',
  scenario: BUILT_IN.inheritance,
  players: { white: { name: 'Ada' }, black: { name: '', level: 'novice' } },
  events,
});
/** The bonus queen of round 5, given up for a pawn. */
const queenThrownAway = (by) =>
  life(
    ...Array(4).fill({ type: 'draw' }),
    ...'e2e4 e7e5 d1h5 b8c6 h5e5 c6e5'
      .split(' ')
      .map((each) => move(each, each === 'h5e5' ? by : 'computer')),
  );

function saved(folder, sessions) {
  return Object.entries(sessions).map(([id, session]) => {
    const path = join(folder, `${id}.json`);
    const file = { format: 'citizens-chess-session', version: 1, id, ...session };
    writeFileSync(path, JSON.stringify(file));
    return path;
  });
}

async function review(window, id) {
  await window.open({ screen: 'review', source: { id } });
  await expect(window.page.locator('.chance')).toHaveAttribute('aria-busy', 'false', FOUND);
}

test('explain accounts for each life in order, and carries on past a bad file', ({ folder }) => {
  const [own, computers, unborn, illegal] = saved(folder(), {
    own: queenThrownAway(),
    computers: queenThrownAway('computer'),
    unborn: life(),
    illegal: life({ type: 'draw' }, move('e8e1')),
  });
  const bad = [illegal, 'missing.json', casePath('bartleby-start')];
  const whole = casePath('citizens-american-life-in-full');
  const { status, json, stderr } = cli('explain', '--json', ...bad, own, computers, unborn, whole);
  expect(status).toBe(1);
  expect(stderr).toContain('missing.json');
  expect(json).toMatchObject([
    { event: 1 },
    { event: null },
    { error: expect.stringContaining('Only a life') },
    { movesByHand: 1, moves: 3, mistakes: [{ event: 8, move: 'h5e5' }] },
    { movesByHand: 0, moves: 3, own: 0, mistakes: [] },
    { moves: 0, own: 0, luck: 0, now: json[5].birth, rounds: [json[5].birth] },
    { now: 0 },
  ]);
  expect(json[3]).toMatchObject({ plays: null, own: 0, asPlayed: json[3].birth });
  expect(json[6].luck).toBeLessThanOrEqual(0);
  for (const { even, start, own, luck, now } of json.slice(bad.length)) {
    expect([even, start, own, luck].map((each) => typeof each)).toEqual(Array(4).fill('number'));
    expect(even + start + own + luck).toBeCloseTo(now, 6);
    expect(start).toBeLessThan(-10);
  }
  const { stdout } = cli('explain', computers, whole);
  expect(stdout).toContain('No move was by hand.');
  expect(stdout).toMatch(/played like \w+[^]* from a full army\.\s+This life ran out of rounds/);
});

test('review blames only moves by hand, and tries others without making a session', async ({
  launch,
  folder,
}) => {
  const dataDir = folder();
  const { setup, events } = bartleby('@c1', '@f8', 'h2h3')();
  const files = saved(folder(), {
    own: queenThrownAway(),
    computers: queenThrownAway('computer'),
    bartleby: { ...setup, events },
  });
  expect(cli('import', '--data-dir', dataDir, ...files).status).toBe(0);
  const window = await launch({ dataDir });
  const { page, board, prompt } = window;

  await review(window, 'computers');
  await window.press(/The computer played ♕xe5\+/);
  await expect(prompt).toHaveText(
    'The computer played ♕xe5+ (queen takes pawn on e5, check) for Xin.',
  );
  await expect(page.locator('ol')).not.toContainText(/Ada|would have had/);
  await window.sees('There is nothing to try again');

  await review(window, 'own');
  const point = window.button(/Ada played ♕xe5\+/);
  await point.click();
  const [, better, missed] = /With (\S+) .+, Xin would have had (\d+)/.exec(
    await point.innerText(),
  );
  const fen = await board.getAttribute('data-fen');
  await window.press(`Try ${better}`);
  await expect(page.locator('.worth').first()).toContainText(`${missed} in 100`);
  await expect(prompt).toContainText('is better than ♕xe5+');
  await window.press('Start');
  await window.play('e1f1');
  await expect(prompt).toContainText('♔f1');
  await window.press(/^Play the computer’s/);
  await expect(prompt).toContainText('Entropy:');
  const deep = await board.getAttribute('data-fen');
  await page.getByLabel('Comment on this position').fill('Quieter');
  await window.press('Arrows');
  for (const square of ['h5', 'f7']) await page.locator(`[data-cell=${square}]`).press('Enter');
  await window.press('Arrows');
  await expect(window.button('Kept as a variation')).toBeVisible();

  await review(window, 'own');
  await window.press('Try that again');
  await window.play('h5e5');
  await expect(prompt).toContainText('is what was played');
  await window.press('Show me');
  await expect(prompt).toContainText(`${better} (`);
  await expect(prompt).toContainText('the computer found');
  await window.press('Finish');
  await page.getByText('Study', { exact: true }).click();
  await window.press(/3\. ♔f1/);
  await expect(prompt).toContainText('♔f1');
  await page.keyboard.press('ArrowRight');
  await expect(board).toHaveAttribute('data-fen', deep);
  await expect(page.getByLabel('Comment on this position')).toHaveValue('Quieter');
  await expect(board.locator('[cgHash*="h5,f7"]')).toHaveCount(1);
  await window.press('Come back');
  await window.press('Delete this variation');
  await window.press('Delete');
  await window.sees('are listed here');
  await page.keyboard.press('ArrowRight');
  await expect(board).toHaveAttribute('data-fen', fen);
  await expect(board).toHaveAttribute('data-ready', 'false');

  await page.keyboard.press('Home');
  await page.locator('.chance .ring').last().click();
  await expect(board).toHaveAttribute('data-fen', fen);

  await review(window, 'bartleby');
  await page.keyboard.press('End');
  await window.press('Try a move');
  await window.ready();
  await page.getByLabel('Or pick a move').selectOption({ index: 1 });
  await window.press('Play it');
  await window.press('Keep as a variation');
  await expect(page.locator('.worth').first()).toContainText(/\d+ in 100/);
  expect(cli('list', '--json', '--data-dir', dataDir).json).toHaveLength(files.length);
});

test('a beginner is told that Entropy was too strong, and can play their match', async ({
  launch,
  folder,
}) => {
  const dataDir = folder();
  const setup = lifeIn(BUILT_IN[DEFAULT_SCENARIO]);
  const events = playOut({ setup, levels: { white: 'newcomer', black: 'novice' }, seed: 1 }).map(
    (event) => ({ ...event, by: undefined }),
  );
  const files = saved(folder(), { beginner: { ...life(...events), ...setup } });
  expect(cli('import', '--data-dir', dataDir, ...files).status).toBe(0);
  const window = await launch({ dataDir });
  await window.open({ screen: 'play', id: 'beginner' });
  await window.sees('was set too strong', FOUND);
  await window.press('Play again against your match');
  await window.button(/^Begin/).waitFor();
  expect((await window.view()).head.players.black.level).toMatch(/random|newcomer|beginner/);
});

test('a choice is shown in the ledger and the moves, and another is tried from it', async ({
  launch,
}) => {
  const window = await launch();
  const { page } = window;
  const offers = [
    { label: 'School', round: 2, price: 3, skill: 1 },
    { label: 'Loan', round: 2, pieces: { rook: 1 } },
    { label: 'Yacht', round: 2, price: 50, upfront: true },
  ];
  const costs = [{ label: 'Rent', round: 2, amount: 1 }];
  const scenario = { name: 'Brief', rounds: 2, grants: [], costs, debt: { interest: 0 }, offers };
  const { value: id } = await window.call('play.start', {
    setup: { game: 'citizens', scenario },
    players: { white: {}, black: {} },
  });
  for (const [at, intent] of [{ type: 'draw' }, { type: 'choice', offer: 'School' }].entries())
    expect(await window.call('play.act', { id, at, intent })).toHaveProperty('value');
  // None of this waits for the odds.
  await window.open({ screen: 'review', source: { id }, at: 2 });
  const tab = (name) => page.getByRole('radio', { name, exact: true }).check();
  await tab('Moves');
  await expect(page.getByRole('region', { name: 'Moves' })).toContainText('choice: School');
  await tab('Ledger');
  await expect(page.getByRole('table').first()).toContainText(
    /Rent.*1 still owed.*choice.*School.*3 to pay.*3 still owed.*one level of skill/s,
  );
  await tab('Choices');
  await expect(page.getByRole('listitem').filter({ hasText: 'Yacht' })).toContainText(
    'Out of reach',
  );
  await window.press(/What if\? Loan/);
  await expect.poll(() => decodeURIComponent(page.url())).not.toContain('"review"');
  expect((await window.view()).story.rounds[1].ledger.army.rook).toBe(1);
});
