import { expect, test } from './support/app';

test('both games are played by keyboard alone, and are announced', async ({ launch }) => {
  const window = await launch({ args: ['--seed', '4'] });
  const { page } = window;
  const keys = async (...names) => {
    for (const name of names) await window.key(name);
  };
  await window.startCustom({ game: 'citizens', scenario: { name: 'Test', rounds: 1 } });
  await window.button('Begin round 1').press('Enter');
  await window.ready();
  await window.button('e1, white king').focus();
  await keys('Enter', 'ArrowUp');
  await expect(window.button('e2, empty, can be moved to')).toBeFocused();
  await window.changing(() => keys('Enter'));
  await expect(page.getByRole('log')).toContainText('Xin: white king from e1 to e2.');
  await window.ready();
  await page.keyboard.type('Nf3\n');
  await window.sees('“Nf3” is not a move');
  await window.changing(() => page.keyboard.type('nf6\n'));

  await window.startCustom({ game: 'bartleby', options: {} });
  await window.ready();
  await window.button('e1, white king, can be moved to').focus();
  await window.changing(() => keys('ArrowLeft', 'Enter'));
  await window.changing(() => page.keyboard.type('@h8\n'));
  await expect(page.getByRole('log')).toContainText(/not to: .* on [a-h]\d/);
  await expect(window.button(/^d1, white queen.*White’s Bartleby/)).toHaveCount(1);
  await expect(window.button(/, refuses/)).not.toHaveCount(0);
  await window.changing(() => page.keyboard.type('h4\n'));
});

test('real touches move pieces, and a stray or cancelled finger does no harm', async ({
  launch,
}) => {
  const window = await launch();
  await window.beginLife();
  await window.ready();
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
