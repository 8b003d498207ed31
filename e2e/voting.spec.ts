import { expect, test } from './support/app';

test('a class votes, is born by lot, chooses, and sees its life under each vote', async ({
  launch,
}) => {
  test.slow();
  const window = await launch();
  const { page } = window;
  const pick = (name) => page.getByRole('radio', { name }).check();
  await window.press('Classroom');
  await window.press(/^A life of choices/);
  await page.getByLabel('Name of the group').fill('7B');
  await window.press('Save');
  await window.press('Start as a student');
  await page.getByLabel('Student 1').fill('Ana');
  await window.press('Next');

  await pick(/^No rule/);
  expect((await window.call('team.desk')).value.team.setup).toBeUndefined();
  await window.press('Draw our lot');
  await page.getByRole('slider').fill('40');
  await window.press('Start');
  await window.button('Go on').waitFor();

  // The film takes minutes, and has a test of its own.
  const { lives } = (await window.call('team.desk')).value;
  const [{ id }] = lives;
  await window.playOut(id);
  await page.reload();
  await window.press('Compare the starts');
  await window.press('Same choices, another start');
  await window.button('Next').waitFor();
  // Finish ends the life's pages, and must not end the lesson.
  await window.press('Finish');

  await pick(/^Very unfair/);
  await pick(/^A floor/);
  await window.press('Answer the questions');
  await page.getByRole('textbox').first().waitFor();
  for (const box of await page.getByRole('textbox').all()) await box.fill('The start.');
  await window.press('Hand in');
  await window.sees('Your work is handed in');

  await window.press('Back');
  await page.getByRole('region', { name: '7B' }).getByRole('button').click();
  await window.press('Debrief');
  await window.press('Project');
  async function turnTo(title) {
    const heading = page.locator('.stage h2');
    while ((await heading.innerText()) !== title) await page.keyboard.press('PageDown');
    return page.locator('.stage');
  }
  await expect(await turnTo('Our vote before the lot')).toContainText('Most votes: No rule');
  await expect(await turnTo('Our votes, before and after')).toContainText('1 of the 1 who voted');
  const replay = await turnTo('Our lives under each vote');
  const won = Number((await window.call('play.open', id)).value.story.status === 'xin-won');
  await expect(replay.getByRole('cell').last()).toHaveText(`${won} of 1 won`, { timeout: 90_000 });

  // The six hundred lives with other luck are now under way.
  const running = async () => (await window.call('jobs.list')).value.find(({ end }) => !end);
  await expect.poll(running).toMatchObject({ kind: 'votes' });
  await window.call('jobs.stop', (await running()).id);
  await window.button('Carry on').waitFor();
});
