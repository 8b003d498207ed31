import { readCatalogue } from './support/messages';
import { expect } from './support/app';
import { BRIEF_LESSON, PHONE, test } from './support/room';

/** As a teacher who works in French would have it. */
const FRENCH = readCatalogue('fr');
const PLAN = {
  ...BRIEF_LESSON,
  ready: 'lot',
  title: FRENCH['ready.lot.title'],
  questions: [{ id: 'after', when: 'after', text: FRENCH['ready.lot.after'] }],
};

test('the teacher’s door, hold and pause reach a phone, and quitting sees it out', async ({
  openRoom,
  visit,
  launch,
}) => {
  const room = await openRoom(PLAN);
  const { teacher } = room;
  const hold = (label) => teacher.page.getByLabel('Make teams wait').selectOption({ label });
  const phone = await visit(room, PHONE);
  const cover = phone.page.getByRole('dialog');
  await phone.sees('Born by lot');

  await teacher.press(/^The room is open/);
  await teacher.press('Stop new teams');
  await phone.sees('No new teams');
  await expect(teacher.button(/^The room is open/)).toContainText('No new teams');
  await teacher.press('Allow new teams');
  await phone.page.getByLabel('Team code').fill('123 456');
  await phone.sees('That looks like the joining code');
  await hold('Before they play');
  await phone.formTeam('Owl');
  await phone.predict([10]);
  await expect(cover).toContainText('Wait for the class');
  await teacher.sees('Waiting for you: 1');

  await hold('Before they answer');
  await phone.button('Begin round 1').waitFor();
  await teacher.press('Pause all');
  await expect(cover).toContainText('Paused');
  await teacher.press('Let them go on');
  await teacher.call('room.finish');
  await teacher.sees('Waiting for you: 1');
  // The ending is not covered, but the questions are.
  await phone.press('Answer the questions');
  await expect(cover).toContainText('Wait for the class');
  await hold('No waiting');
  await phone.sees('What decided your life the most');

  await phone.page.evaluate(() => history.back());
  await expect.poll(() => phone.page.evaluate(() => history.state.screen)).toBe('student');
  const [{ id }] = (await teacher.call('room.state')).value.view.teams;
  await teacher.call('room.remove', id);
  await phone.sees('Your teacher has removed your team');
  await phone.page.reload();
  await phone.sees('Your teacher has removed your team');
  await teacher.call('room.bringBack', id);
  await phone.sees('What decided your life the most');

  await teacher.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await teacher.sees('Close the room and quit?');
  await teacher.app.close();
  await phone.sees('The room has closed');
  const again = await launch({ dataDir: teacher.dataDir });
  expect((await again.call('room.state')).value).toEqual({ view: null, interrupted: null });
});
