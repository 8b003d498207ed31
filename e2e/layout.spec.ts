import { expect, test } from './support/app';

const SIZES = [
  [1080, 1920],
  [1920, 1080],
  [1024, 768],
];

test('the table shows every control whole, at each size and in each language', async ({
  launch,
}) => {
  const window = await launch();
  const { page } = window;

  async function checkControls(game) {
    for (const language of ['es', 'fr', 'en']) {
      await window.call('settings.change', { language });
      await page.reload();
      await window.ready();
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        await expect
          .soft(page.locator('.controls button').last(), `${game} ${language} ${width}×${height}`)
          .toBeInViewport({ ratio: 0.99, timeout: 2000 });
      }
    }
  }

  const scenario = { name: 'Dice', rounds: 12, dice: { fromRound: 1, count: 3 } };
  await window.startCustom({ game: 'citizens', scenario }, { seed: 1 });
  await window.press('Begin round 1');
  await window.press('Roll the dice');
  await window.ready();
  await checkControls('citizens');

  await window.startCustom({ game: 'bartleby', options: { strikeInPlace: true } }, { seed: 1 });
  await window.press('Bartleby to c1');
  await window.press('Bartleby to f8');
  await window.ready();
  await checkControls('bartleby');
});
