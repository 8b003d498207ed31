import { BUILT_IN } from '../engine/citizens/scenarios';
import { cli, expect, pullThePlug, test } from './support/app';

const scenario = { ...BUILT_IN['short-life'], rounds: 2, dice: null };
const setup = { game: 'citizens', scenario };
const players = { white: {}, black: { level: 'novice' } };
const listed = async (window) => (await window.call('history.page', { filter: {} })).value.sessions;

test('a twin keeps pace, resumes after a power cut, and travels with its life', async ({
  launch,
  folder,
}) => {
  let window = await launch();
  const { dataDir } = window;
  await window.startCustom(setup, { players, seed: 2 });
  const [single, out, office] = [folder(), folder(), folder()];
  cli('export', '--format', 'json', '--out', single, '--data-dir', dataDir);
  await window.press('Twin');
  await expect(window.page.locator('.beside-card')).toContainText('at the usual level');
  const [twin, life] = await listed(window);
  expect(twin).toMatchObject({ seed: 2, eventCount: 0, twin: { id: life.id, role: 'computer' } });
  await window.press('Begin round 1');
  await expect.poll(async () => (await listed(window))[0].eventCount).toBeGreaterThan(0);

  await pullThePlug(window);
  window = await launch({ dataDir });
  await window.page.getByRole('button', { name: /^Continue/ }).click();
  await window.hurry();
  await window.press('Let the computer finish');
  await expect(window.button('Side by side')).toBeEnabled({ timeout: 45_000 });
  await window.press('Side by side');
  await window.sees('(born rich)');

  cli('export', '--format', 'json', '--out', out, '--data-dir', dataDir);
  cli('import', single, out, single, '--data-dir', office);
  await window.app.close();
  window = await launch({ dataDir: office });
  await window.press('History');
  await window.button('Open both lives side by side').nth(1).click();
  await expect(window.page.locator('.board')).toHaveCount(2);
});

test('a twin lives again at the level that a person is judged to play', async ({ launch }) => {
  const window = await launch();
  const rich = { game: 'citizens', scenario: BUILT_IN['born-wealthy'] };
  const id = await window.ask('play.start', {
    setup: rich,
    players: { white: {}, black: {} },
    seed: 1,
  });
  const before = await window.ask('twin.open', id);
  await window.ask('twin.play', { id: before.head.id, at: 0, steps: 2 });

  let view = await window.ask('play.open', id);
  while (view.at < 60) {
    const move = view.legal[(7 * view.at + 3) % view.legal.length];
    const intent = move ? { type: 'move', move } : { type: 'chance' };
    view = await window.ask('play.act', { id, at: view.at, intent });
  }
  const { plays } = await window.ask('account.of', { id });
  expect(plays.level).not.toBe(before.levels.white);
  expect(await window.ask('twin.open', id)).toMatchObject({
    at: 0,
    likeness: 'judged',
    levels: { white: plays.level },
    head: { id: before.head.id },
  });
});

test('two people race on two boards, and swap starts', async ({ launch }) => {
  const window = await launch();
  const { page } = window;
  const names = ['Ada', 'Bo'];
  const race = { scenario, names, entropy: 'novice', seed: 2 };
  const { value: id } = await window.call('twin.race', race);
  await window.open({ screen: 'play', id });

  const starts = page.locator('section header strong');
  await expect(starts).toHaveCount(2);
  const drawn = await starts.allTextContents();
  expect(drawn.toSorted()).toEqual(['Born poor', 'Born rich']);
  // Both drag their e-file's foremost piece at once, and one lets go first.
  const drags = [];
  for (const [id, name] of names.entries()) {
    const half = page.getByRole('region', { name });
    await half.getByText('Begin round 1').click();
    await expect(half.locator('.board')).toHaveAttribute('data-ready', 'true');
    const { x, y, width } = await half.locator('cg-board').boundingBox();
    const at = (rank) => ({ id, x: x + (4.5 * width) / 8, y: y + ((8.5 - rank) * width) / 8 });
    const rank = drawn[id] === 'Born rich' ? 2 : 1;
    drags.push({ from: at(rank), to: at(rank + 1), board: half.locator('.board') });
  }
  const [first, second] = drags;
  await window.touch('touchStart', [first.from]);
  await window.touch('touchStart', [first.from, second.from]);
  await window.touch('touchMove', [first.to, second.to]);
  await window.touch('touchEnd', [first.to]);
  await expect(first.board).toHaveAttribute('data-at', '2');
  await window.touch('touchEnd', [second.to]);
  await expect(second.board).toHaveAttribute('data-at', '2');

  await window.hurry();
  for (const name of names)
    await page.getByRole('region', { name }).getByText('Let the computer finish').click();
  await window.button('Swap starts').waitFor({ timeout: 45_000 });
  await window.press('Swap starts');
  await expect(starts).toHaveText(drawn.toReversed());
  await expect(page.locator('section h2')).toHaveText(names);
});

test('a twin at a kiosk is no visitor’s life', async ({ launch, folder }) => {
  const dataDir = folder();
  cli('set-pin', '2468', '--data-dir', dataDir);
  const window = await launch({ dataDir, args: ['--kiosk'] });
  await window.sees('Two lives. Who wins?');
  await window.ask('exhibit.visit', { place: 'game_over', language: 'en' });
  const brief = { ...setup, scenario: { ...scenario, rounds: 1 } };
  const life = await window.ask('play.start', { setup: brief, players, seed: 2 });
  let view = await window.ask('twin.open', life);
  const { head } = view;
  while (view.awaiting)
    view = await window.ask('twin.play', { id: head.id, at: view.at, steps: 50 });
  await window.playOut(life);
  await window.ask('exhibit.reset');

  expect(await window.ask('wall.today', [brief.scenario])).toMatchObject({
    starts: [{ lives: 1 }],
    others: [],
  });
});
