import { expect, test } from './support/app';

test('controls work while a palm rests on the glass, even one that has slid', async ({
  launch,
}) => {
  const window = await launch();
  const { page } = window;
  const palm = { x: 4, y: 380, id: 9 };
  await window.sees('Begin a life');
  await window.touch('touchStart', [{ ...palm, y: 300 }]);
  await window.touch('touchMove', [palm]);
  async function tapAt(place) {
    await window.touch('touchStart', [palm, { ...place, id: 1 }]);
    await window.touch('touchEnd', [{ ...place, id: 1 }]);
  }
  const tap = async (locator) => tapAt(await window.middle(locator));

  await tap(window.button('Begin a life'));
  await tap(page.getByLabel('Person').last());
  await expect(page.getByLabel('Person').last()).toBeChecked();
  await tap(page.getByRole('textbox').first());
  await expect(page.getByRole('textbox').first()).toBeFocused();
  await tap(window.button('Start'));
  await tap(window.button('See the board'));
  await tap(window.button('Carry on'));
  await tap(window.button('Begin round 1'));
  await window.changing(async () => {
    await tapAt(await window.centre('e1'));
    await tapAt(await window.centre('e2'));
  });
});

test('a second tap does not land on what came next', async ({ launch }) => {
  const window = await launch();
  const { page } = window;
  await window.beginLife();
  await window.play('e1e2');
  await window.doubleTap(window.button('Turn board'));
  await expect(window.board.locator('.orientation-black')).toHaveCount(1);
  await window.button('Turn board').dblclick();
  await expect(window.board.locator('.orientation-white')).toHaveCount(1);

  // As Stop gives way to Run, at a moment that only a test can choose.
  const replace = (button) => {
    const next = button.cloneNode(true);
    next.onclick = () => next.remove();
    button.replaceWith(next);
  };
  const turn = window.button('Turn board');
  await window.doubleTap(turn, { during: () => turn.evaluate(replace) });
  await turn.click({ trial: true });

  await window.doubleTap(window.button('Leave'), { between: () => window.sees('Begin a life') });
  await expect(window.button('Begin a life')).toBeVisible();

  await window.button('Begin a life').focus();
  await window.key('Enter');
  await window.button('Start').focus();
  await page.keyboard.press('Shift');
  await page.keyboard.down('Enter');
  await window.button('Begin round 1').focus();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(window.button('Begin round 1')).toBeVisible();
});
