import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN } from '../engine/citizens/scenarios';
import { DEFAULT_LEVELS } from '../engine/players/levels';
import { expect, test } from './support/app';

/** With the browser's own storage, which keeps text as UTF-16. */
const holding = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) =>
      ['utf8', 'utf16le'].some((as) => readFileSync(path).includes('Robinmark', 0, as)),
    );

test('a team erased at the table is told, and the teacher sees what is left', async ({
  launch,
  folder,
}) => {
  const stick = folder();
  const [teacher, kiosk] = await Promise.all([launch(), launch()]);
  const lesson = await teacher.ask('lessons.add', {
    group: '7B',
    scenarios: [BUILT_IN['short-life']],
    opponent: DEFAULT_LEVELS.entropy,
    seed: 42,
    byLot: true,
    questions: [],
  });
  for (const window of [teacher, kiosk]) await window.choosePaths(stick);
  await teacher.ask('folder.handOut', { id: lesson.id });
  await kiosk.ask('exhibit.choosePin', '2468');
  await kiosk.ask('folder.choose', { forKiosk: true });
  await kiosk.ask('kiosk.lock', null);
  await kiosk.ask('folder.sync');
  await kiosk.page.reload();
  await kiosk.page.getByLabel('Student 1').fill('Robinmark');
  for (const button of ['Next', 'We have written it down']) await kiosk.press(button);
  await kiosk.page.getByRole('slider').fill('10');
  for (const button of ['Start', 'Begin round 1']) await kiosk.press(button);
  for (const window of [kiosk, teacher]) await window.ask('folder.sync');

  const gradebook = join(stick, 'grades.csv');
  writeFileSync(gradebook, 'group,name\n7B,Robinmark\n');
  expect(await teacher.ask('debrief.erase', '7B')).toEqual({
    sessions: 1,
    remaining: [gradebook],
  });
  await kiosk.sees('Your answers are not handed in');
  await kiosk.sees('Your teacher can run it again');
  expect((await kiosk.call('team.form', ['Robinmark'])).failure.reason.code).toBe('lessonErased');
  await teacher.press('Classroom');
  await teacher.sees(gradebook);
  rmSync(gradebook);
  await teacher.press('Gather now');
  await expect(teacher.page.getByText('Erasing is not finished')).toHaveCount(0);
  await teacher.press(/Closed: names erased/);
  await teacher.sees('Stopped');
  await expect(teacher.page.getByText('Put in the class folder')).toHaveCount(0);
  await teacher.press('Run again');
  await teacher.sees('Put in the class folder');

  await kiosk.ask('folder.sync');
  await Promise.all([teacher, kiosk].map(({ app }) => app.close()));
  expect([stick, teacher.dataDir, kiosk.dataDir].flatMap(holding)).toEqual([]);
});
