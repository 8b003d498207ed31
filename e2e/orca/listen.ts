import { expect } from '../support/app';
import { test } from './listener';

async function open({ launch, listener }, args, says) {
  let window;
  await listener.hear(
    'The app opens',
    async () => {
      window = await launch({ args, motion: true, env: { ACCESSIBILITY_ENABLED: '1' } });
      await window.page.locator('main').waitFor();
      await listener.turnTo(window);
    },
    { says },
  );
  return window;
}

test('a round of Citizen’s Chess, against the computer', async ({ launch, listener }) => {
  const window = await open({ launch, listener }, ['--seed', '4'], ['Is it a fair game']);
  await listener.tabTo('Begin a life');
  await listener.press('Return', { says: ['heading level 1'] });
  await listener.tabTo('Start push button');
  await listener.press('Return', { says: ['Xin is born'] });
  await listener.press('Tab', { says: ['Inheritance 0'] });
  await listener.tabTo('Begin round 1');
  await listener.press('Return', { says: ['e1, white king', 'Xin to move'] });

  await listener.press('Return', {
    says: ['white king picked up. It can go to d1, d2, e2, f1, and f2'],
  });
  await listener.press('Up', { says: ['e2, empty, can be moved to'] });
  await listener.press('Return', {
    says: [/xin white king from e1 to e2 .*entropy black .* xin to move/],
  });
  await listener.type('Qh5\n', { says: ['Qh5 is not a move'] });
  await listener.type('Kd1\n', {
    says: [/xin white king from e2 to d1 .*entropy black .* xin to move/],
  });

  await listener.tabTo('Finish this round for me');
  const ending = await listener.press('Return', {
    lapse: true,
    async until() {
      await window.button('Begin round 2').waitFor({ timeout: 120_000 });
      return { says: [await window.page.locator('.veil h2').textContent()] };
    },
  });
  expect(ending.join(), 'no move is read out after the result').not.toMatch(/heading.* from \w\d/);
});

test('a game of Bartleby Chess for two, to checkmate', async ({ launch, listener }) => {
  const window = await open({ launch, listener }, [], ['Is it a fair game']);
  const begin = () => window.startCustom({ game: 'bartleby', options: {} }, { seed: 3 });
  await listener.hear('The game opens', begin, { says: ['place your Bartleby'] });
  await listener.tabTo('e1, white king');
  await listener.tabTo('a1, white rook', 'Left');
  await listener.press('Return', { says: ['White: Bartleby to a1'] });
  await listener.type('@a8\n', {
    says: [/black bartleby to a8 .*white .*(not to|willing).*white to move/],
  });
  await listener.type('f3\n', {
    says: [/white pawn from f2 to f3 .*black .*(not to|willing).*black to move/],
  });
  await listener.type('e5\n', { says: [/black pawn from e7 to e5 .*white to move/] });
  await listener.type('g4\n', { says: [/white pawn from g2 to g4 .*black to move/] });
  await listener.type('Qh4\n', { says: ['black queen from d8 to h4', 'Black wins'] });
});

/** Until the way on is one that waits for the visitor. Gives the words on show, which must be heard. */
async function nextScene(page, before) {
  const shown = await page.waitForFunction(
    (before) => {
      const way = document.activeElement;
      // The first board is the visitor's, and the second their twin's.
      const moving = document.querySelector('[data-scene=move] .board')?.dataset.ready === 'false';
      const busy =
        moving || /Faster|Skip to the end/.test(way.textContent) || way.ariaDisabled === 'true';
      if (!way.matches('button') || busy || document.querySelector('.waiting, [aria-busy=true]'))
        return;
      const lines = [...document.querySelectorAll('h1, .words .line, header .lead')].filter(
        (line) => line.textContent.trim(),
      );
      // The attract screen's button is described by its introduction alone.
      const words = lines.slice(way.closest('.begin') ? 1 : 0).map((line) => line.textContent);
      const twinned = document.querySelector('[data-scene=over] .twin');
      if (twinned && !words.some((line) => line.startsWith('Your twin'))) return;
      const label = way.textContent.trim();
      const at = document.querySelector('.board')?.dataset.at;
      const key = JSON.stringify([words, label, at]);
      return (
        key !== before && {
          key,
          words,
          label,
          scene: document.querySelector('[data-scene]')?.dataset.scene,
        }
      );
    },
    before?.key,
    { timeout: 70_000 },
  );
  return shown.jsonValue();
}

test('a whole visit, by Enter alone', async ({ launch, listener }) => {
  // A life with dice, then a coin, and no win.
  const { page } = await open(
    { launch, listener },
    ['--kiosk', '--seed', '10'],
    ['Touch to live a life'],
  );
  const passed = [await nextScene(page)];
  const until = async () => {
    const before = passed.at(-1);
    const now = await nextScene(page, before);
    passed.push(now);
    const lapse = now.scene && ['ended', 'dice', 'coin'].includes(before.scene);
    const says = [
      ...(`${now.words}` === `${before.words}` ? [] : now.words),
      ...(now.label === before.label ? [] : [now.label]),
      ...(now.scene === 'birth' ? ['Inheritance: Empty'] : []),
      ...(now.scene === 'move' ? [/the arrow goes from \w\d to \w\d/] : []),
      ...(now.scene === 'move' && before.scene === 'move'
        ? ['Xin: white king', 'Entropy: black']
        : []),
    ];
    return { says, lapse };
  };
  do await listener.press('Return', { until });
  while (passed.at(-1).label !== 'Now you decide');
  expect(passed.map(({ scene, label }) => scene ?? label)).toEqual(
    expect.arrayContaining(['question', 'birth', 'guess', 'move', 'dice', 'coin', 'over']),
  );
});

test('the exhibit’s own voice leaves the reading to Orca', async ({ launch, listener }) => {
  const window = await open({ launch, listener }, ['--kiosk'], ['to live a life']);
  await window.press('Display');
  await window.page.getByRole('switch', { name: 'Read aloud' }).click();
  await window.sees('A screen reader is running');
});
