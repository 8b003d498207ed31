import { DEFAULT_SETTINGS } from '../engine/exhibit/settings';
import { expect, test } from './support/app';

async function openExhibit(window, settings) {
  await window.page.locator('main').waitFor();
  await window.call('settings.change', settings);
  await window.call('exhibit.choosePin', '2468');
  await window.call('staff.enter');
  await window.page.reload();
  await window.page.locator('main').waitFor();
}

const pressing = (page) => async (names) => {
  for (const name of names.split(' ')) await page.keyboard.press(name);
};

test('taught keys work the exhibit, and leave the PIN alone', async ({ launch }) => {
  const window = await launch();
  const { page } = window;
  const keys = pressing(page);
  await window.open({ screen: 'staff' });
  await window.press('Teach: Down');
  await keys('F9');
  await window.sees('F9 cannot be used');
  await keys('2');
  await window.press('Teach: Select');
  await keys('2');
  await window.sees('2 is already the key for “Down”');
  await keys('F7');
  await expect(window.button('Forget the key for “Select”')).toBeVisible();

  await openExhibit(window, {});
  await window.button('Other games').focus();
  await keys('2');
  await expect(window.button('Display')).toBeFocused();
  // Through the lock, which Playwright's own keys go round.
  await window.app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    for (const type of ['keyDown', 'keyUp']) webContents.sendInputEvent({ type, keyCode: 'F7' });
  });
  await window.sees('High contrast');
  await keys('F9');
  await window.button('0').waitFor();
  await keys('2 4 6 8 Enter');
  await expect(window.button('Teach: Down')).toBeVisible();
});

test('arrows are mirrored in Arabic, and a headphone socket asks for speech', async ({
  launch,
}) => {
  const window = await launch();
  const { page } = window;
  const exhibit = { ...DEFAULT_SETTINGS.exhibit, languages: ['ar', 'en'] };
  await openExhibit(window, { exhibit, keys: { headphones: 'F8' } });
  await page.keyboard.press('F8');
  await expect.poll(() => page.evaluate(() => Object.keys(sessionStorage))).toContain('speech');
  await page.getByRole('radio').first().focus();
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByRole('radio', { name: 'English', checked: false })).toBeFocused();
});

test('Bartleby is placed by arrows and by one button, and a gamepad steps him', async ({
  launch,
}) => {
  const window = await launch();
  const { page } = window;
  const keys = pressing(page);
  const focus = page.locator(':focus');
  await openExhibit(window, {});
  await page.clock.install();
  await window.startCustom({ game: 'bartleby', options: {} }, { seed: 3 });
  await window.ready();

  await page.keyboard.down('Enter');
  await window.sees('Press when your choice comes.');
  await page.keyboard.up('Enter');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await expect(async () => {
    await page.clock.runFor(500);
    expect(await page.locator('[data-choice]:focus').count()).toBe(1);
  }).toPass({ intervals: [0] });
  await page.clock.runFor(500);
  await page.clock.resume();
  await window.changing(() => keys('Enter'));

  await window.ready();
  await window.button(/^h8/).focus();
  await keys('ArrowRight');
  await expect(page.locator('[role=grid] :focus, [popover]')).toHaveCount(0);
  await window.changing(() => keys('ArrowLeft Enter'));

  // No test machine has a gamepad, so the browser's list of them is ours.
  await window.ready();
  await window.button('Move Bartleby').focus();
  await page.evaluate(() => {
    window.pad = { axes: [], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => {
      window.pad.onread?.();
      return [window.pad];
    };
    dispatchEvent(new Event('gamepadconnected'));
  });
  const push = (button) =>
    page.evaluate(async (button) => {
      for (const pressed of [true, false]) {
        window.pad.buttons[button].pressed = pressed;
        await new Promise((done) => (window.pad.onread = done));
      }
    }, button);
  await keys('Shift');
  await push(0);
  await expect(focus).toHaveAccessibleName(/White’s Bartleby/);
  await push(12);
  await expect(focus).toHaveAccessibleName(/can be moved to/);
  await window.changing(() => push(0));
});
