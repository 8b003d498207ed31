import { expect, pullThePlug } from './support/app';
import { BRIEF_LESSON, LAPTOP, PHONE, test } from './support/room';
import { NO_TRACES } from './support/student';

/** 600 KB is the limit in any language and lesson, which `npm run bench -- room` measures. */
const FIRST_VISIT_BYTES = 550_000;

const inArabicDigits = (code) => code.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]);
const moveOf = ({ board }) => board.getAttribute('data-at');

test('a phone and a laptop do a lesson through a reload, a cut and a kill', async ({
  openRoom,
  visit,
}) => {
  const room = await openRoom(BRIEF_LESSON);
  const [phone, laptop] = await Promise.all([
    visit(room, PHONE),
    visit(room, { ...LAPTOP, typed: true }),
  ]);
  const both = (step) => Promise.all([phone, laptop].map(step));
  expect(await phone.page.evaluate(() => isSecureContext)).toBe(false);
  await laptop.typeCode(inArabicDigits(room.code));

  await test.step('a call whose answer was lost is sent again, and acts once', async () => {
    await phone.page.getByLabel('Student 1').waitFor();
    phone.wifi.loseAnswers();
    const forming = phone.formTeam('Owl');
    const teams = async () => (await room.teacher.call('room.state')).value.view.teams;
    await expect.poll(teams).toHaveLength(1);
    phone.wifi.cut();
    await Promise.all([phone.sees('Reconnecting…'), laptop.formTeam('Fox', '<b>Elk')]);
    phone.wifi.restore();
    await forming;
    expect(await teams()).toHaveLength(2);
  });

  await Promise.all([phone.predict([10]), laptop.predict([20, 30])]);
  await both(async (student) => {
    await student.press('Begin round 1');
    await student.move();
  });
  expect(phone.wifi.bytes).toBeLessThan(FIRST_VISIT_BYTES);
  const moves = await both(moveOf);

  await test.step('a pause outlasts a reload and a kill, and play goes on at the same move', async () => {
    await room.teacher.call('room.control', { paused: true, timer: 600 });
    await phone.page.reload();
    await both((student) => student.sees('Paused'));
    await pullThePlug(room.teacher);
    await laptop.sees('Reconnecting…');
    await room.restart();
    await room.teacher.call('room.control', { paused: false });
    await both(({ page }) => expect(page.getByText('Paused')).toBeHidden());
    await expect(phone.page.getByRole('timer')).toContainText(/[7-9]:\d\d/);
    expect(await both(moveOf)).toEqual(moves);
    await phone.move();
  });

  await room.teacher.call('room.finish');
  await both((student) => student.press('Answer the questions'));
  await Promise.all([phone.answer(['The start.']), laptop.answer(['Luck.', 'The queen.'])]);
  await both(async (student) => {
    await student.handIn();
    expect(await student.traces()).toEqual(NO_TRACES);
  });
  await phone.page.evaluate(() => history.back());
  await expect(phone.page).toHaveURL('about:blank');

  await room.debriefShows('The start.', 'Luck.', 'The queen.');
});
