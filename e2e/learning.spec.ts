import { expect, test } from './support/app';

test('a newcomer learns on small boards, and two people look back, take back and hide the help', async ({
  launch,
}) => {
  const window = await launch();
  const { page, board } = window;

  await window.press('How to play');
  await window.ready();
  await window.drag('e3', 'e6');
  await window.sees('King: One square in any direction');
  await window.play('e3d4');
  await window.press('Next board');
  await window.drag('c2', 'c3');
  await window.sees('That is allowed too');
  await window.ready();
  await window.press('Follow the arrow');
  await window.sees('Captured');
  await window.press('Back');

  await window.beginLife();
  await window.play('e1e2');
  await window.play('e7e5');
  await window.press('Earlier position');
  await expect(board).toHaveAttribute('data-at', '1');
  await expect(board).toHaveAttribute('data-ready', 'false');
  await window.press('Back to now');
  await window.press('Take back');
  await window.sees('Entropy asks to take a move back');
  await window.press('No, play on');
  await expect(board).toHaveAttribute('data-at', '2');
  await window.press('Take back');
  await window.press('Yes, take it back');
  await expect(board).toHaveAttribute('data-at', '1');

  await window.press('Hide help');
  await expect(window.button('Hint')).toHaveCount(0);
  await page.reload();
  await window.ready();
  await expect(window.button('Show help')).toBeVisible();
  await expect(window.button('Finish this round for me')).toHaveCount(0);
});
