import { BUILT_IN, DEFAULT_SCENARIO } from '../engine/citizens/scenarios';
import { DEFAULT_LEVELS } from '../engine/players/levels';
import { expect, test } from './support/app';

const slowly = { timeout: 60_000 };

/** A new life, in an open exhibit. */
async function beBorn(window, scenario = DEFAULT_SCENARIO) {
  await window.call('staff.enter');
  const { value: id } = await window.call('play.start', {
    setup: { game: 'citizens', scenario: BUILT_IN[scenario] },
    players: { white: {}, black: { level: DEFAULT_LEVELS.entropy } },
    seed: 13,
  });
  return id;
}

/** As from the full table. */
async function join({ page }, id, scene) {
  await page.evaluate(
    ([id, scene]) => {
      sessionStorage.setItem(`scene ${id}`, scene);
      location.hash = JSON.stringify({ screen: 'closing', id });
    },
    [id, scene],
  );
  await page.reload();
}

test('from the hundred, by a coin and dice of theirs, to a before and after and real lives', async ({
  launch,
}) => {
  const window = await launch();
  const { page } = window;
  const id = await beBorn(window);
  const winsUnder = async (scenario) => {
    const question = { scenario: BUILT_IN[scenario], levels: DEFAULT_LEVELS };
    const [{ results }] = (await window.call('odds.advance', [question])).value;
    return results.slice(0, 100).replaceAll('0', '').length;
  };
  const enter = async (label) => {
    await expect(window.button(label)).toBeFocused(slowly);
    await window.key('Enter');
  };
  const notes = () => page.evaluate(() => JSON.parse(sessionStorage.getItem('visit-notes')));
  await window.playOut(id);
  await page.evaluate((id) => sessionStorage.setItem(`guess ${id}`, '50'), id);
  await join(window, id, 'hundred');

  const before = await winsUnder(DEFAULT_SCENARIO);
  await expect(page.getByRole('heading')).toHaveText(`${before} of these 100 won`, slowly);
  await window.sees('Your guess: 50');
  await enter('Go on');
  await window.sees('Someone else’s life');
  await enter('Flip the coin');
  await window.sees(/^(Heads|Tails)\. /);
  await enter('Go on');
  await enter('Roll the dice');
  await enter('Change one thing');
  await window.sees('Someone has to pay');
  await window.press('More');
  await window.press('Inheritance: more');
  await window.sees('You can add 2 more gifts.');
  await window.press('Back');
  await window.press(/Every round/);

  // As for a visitor who went on before the first hundred had ended.
  await page.evaluate(() => {
    const kept = JSON.parse(sessionStorage.getItem('closing'));
    sessionStorage.setItem('closing', JSON.stringify({ ...kept, before: undefined }));
  });
  await page.reload();
  const after = await winsUnder('citizens-dividend');
  await expect(page.getByRole('listitem')).toHaveText(
    [`Wins before ${before} in 100`, `Wins after ${after} in 100`],
    slowly,
  );
  await window.sees('With a pawn every round');
  expect(await notes()).toEqual({ changed: { inheritance: 0, dividend: 1, floor: 0 } });

  await enter('Real lives');
  await expect(page.getByRole('listitem')).toHaveText([
    'Born poorest 8 in 100',
    'Born richest 36 in 100',
  ]);
  await window.sees(/Chetty/);
  await window.press('Back');
  await window.press('Live that life');
  // With no question first: it is too late for an answer from before.
  await expect.poll(() => decodeURIComponent(page.url())).toContain('"visit"');
  expect((await window.view()).story.rounds[0].ledger.army.pawn).toBe(1);
});

test('a country’s own figures must add up, and then choose the visit’s last words', async ({
  launch,
}) => {
  const window = await launch();
  const { page } = window;
  await window.press('Exhibit');
  await window.press('Your country’s figures');
  const typed = ['<b>Here</b>', 'A census', ...'60,5 ٢٠ 10 6.5 13 5 5 10 20 60'.split(' ')];
  const fields = page.getByRole('dialog').getByRole('textbox');
  for (const [index, text] of typed.entries()) await fields.nth(index).fill(text);
  await window.sees(/poorest children add up to 110/);
  await expect(window.button('Save')).toBeDisabled();
  await fields.nth(6).fill('3');
  await window.press('Save');
  await window.sees(/Real lives now shows/);

  await join(window, await beBorn(window), 'real');
  await window.sees('Research: <b>Here</b>');
  await window.press('More');
  await window.sees(/6[01] in 100 of the poorest children stay/);
  await expect(page.getByRole('main')).not.toContainText(/kinder|Chetty|United States/);
});

test('a visitor asks whether it is rigged, sets both strengths, and is back where they were', async ({
  launch,
}) => {
  const window = await launch();
  const { page } = window;
  await join(window, await beBorn(window), 'hundred');
  await window.button('What decided it?').waitFor(slowly);
  await window.press('Is it rigged?');

  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(
    /lone king wins at most \d in 100, and a full army at least [78]\d/,
  );
  const skill = dialog.getByText(/at level Keen wins [67]\d in 100/);
  const [keen] = (await skill.textContent()).match(/\d+/);
  const loneKing = dialog.locator('figure strong').first();
  await dialog.getByLabel('Level of Xin').press('ArrowRight');
  await expect(loneKing).toHaveText(keen);
  await dialog.getByLabel('Level of Entropy').press('End');
  await expect(loneKing).toHaveText('0');

  await window.press('Close');
  await expect(window.button('Is it rigged?')).toBeFocused();
  await expect(window.button('What decided it?')).toBeVisible();
});
