import { expect, test } from './support/app';

test('arrows are drawn, and moves taken back, against the computer but not in an exhibit', async ({
  launch,
}) => {
  const window = await launch({ args: ['--seed', '2'] });
  const { page, board } = window;
  await window.beginLife({ alone: true });
  await window.ready();
  await expect(window.button('Take back')).toBeDisabled();

  const [arrows, circles] = ['line', 'circle'].map((shape) =>
    board.locator(`.cg-shapes > g ${shape}`),
  );
  const [from, to] = [await window.centre('e1'), await window.centre('e2')];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up({ button: 'right' });
  await expect(arrows).toHaveCount(1);

  // A finger rubs that arrow out by drawing it again, moving no king, and then taps a circle.
  await window.press('Arrows');
  await window.touch('touchStart', [from]);
  await window.touch('touchMove', [to]);
  await window.touch('touchEnd', [to]);
  await expect(arrows).toHaveCount(0);
  await window.touch('touchStart', [to]);
  await window.touch('touchEnd', [to]);
  await expect(circles).toHaveCount(1);
  await expect(board).toHaveAttribute('data-at', '0');
  await window.press('Arrows');

  await window.play('e1e2');
  await expect(circles).toHaveCount(0);
  await window.hurry();
  await window.press('Finish this round for me');
  await window.button('Begin round 2').waitFor({ timeout: 30_000 });
  const ended = await window.view();
  await window.press('Take back');
  await expect(board).toHaveAttribute('data-at', `${ended.at - 2}`);
  await window.press('Take back');
  await expect(board).toHaveAttribute('data-at', `${ended.at - 4}`);
  await page.reload();
  await window.ready();
  await expect(board).toHaveAttribute('data-at', `${ended.at - 4}`);

  await window.press('Leave');
  await window.press('History');
  await expect(page.locator('li.card')).toHaveCount(1);
  await window.press(/2 take-backs/);
  await window.press('Lines that were taken back');
  await window.press(/Line 1: 4 moves taken back/);
  await window.sees('This line was taken back');
  await expect(page.getByRole('slider')).toHaveValue(`${ended.at - 4}`);

  await window.call('exhibit.choosePin', '2468');
  await window.call('staff.enter');
  const { setup, players } = ended.head;
  const { value: id } = await window.call('play.start', { setup, players });
  expect((await window.call('play.open', id)).value.takeBacksAllowed).toBe(false);
  expect((await window.call('play.takeBack', id)).failure).toBeDefined();
  await window.call('exhibit.unlock', '2468');
  expect((await window.call('play.takeBack', id)).failure).toMatchObject({
    reason: { code: 'noTakeBack' },
  });
});
