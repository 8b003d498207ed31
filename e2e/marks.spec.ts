import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeTeamFile } from '../engine/classroom/work-file';
import { expect, test } from './support/app';

test('a class is marked from the keyboard, and picks its nicknames next week', async ({
  launch,
  folder,
}) => {
  const window = await launch();
  const { page } = window;
  for (const button of ['Classroom', /^Born by lot/]) await window.press(button);
  await page.getByLabel('Name of the group').fill('7B');
  await window.press('Save');
  await window.press('Project objectives and terms');
  await window.sees('one life says little about the odds');
  await page.keyboard.press('PageDown');
  await window.sees('Equal opportunity');
  await page.keyboard.press('Escape');
  await page.getByRole('region', { name: '7B' }).getByRole('button').click();

  const [lesson] = (await window.call('lessons.list')).value;
  const students = ['Cy', 'Al', 'Bo'].map((name) => ({
    id: name,
    name,
    answers: { after: `Luck, says ${name}`, last: 'The coin' },
  }));
  const state = { code: '1234', begun: true, finished: true, edits: {} };
  const team = { id: 'team', lesson: lesson.id, group: '7B', students, ...state };
  const [work, csv] = ['work.json', 'marks.csv'].map((name) => join(folder(), name));
  writeFileSync(work, makeTeamFile({ team, lesson }));
  await window.choosePaths(work);
  await window.press('Import');
  await window.sees('Handed in: 3 of the 3');
  await page.getByLabel('Work in progress').getByRole('button').last().click();

  for (const button of ['Marks', 'Mark the next']) await window.press(button);
  await page.keyboard.type('321');
  await window.key('Enter');
  await page.keyboard.type('Say why, 2 times');
  await window.key('Enter');
  await page.keyboard.type('03');
  await window.sees('Answers left to mark: 1');
  await page.reload();
  const bo = page.getByRole('region', { name: 'Bo', exact: true });
  await bo.getByLabel('2 Reason').last().check();
  await expect(bo).toContainText('3 of 9');
  await window.choosePaths(csv);
  for (const button of ['Simple gradebook', 'Save']) await window.press(button);
  await window.sees(`Saved as ${csv}`);
  expect(readFileSync(csv, 'utf8')).toBe(
    '\uFEFFname,done,mark,outOf,comment\r\nAl,yes,5,9,\r\nBo,yes,3,9,"Say why, 2 times"\r\nCy,yes,3,9,\r\n',
  );

  for (const button of ['Back', 'Keep nicknames', 'Save']) await window.press(button);
  await window.sees('Nicknames kept: 3.');
  await window.press('Run again');
  await window.sees('No work has reached this computer yet.');
  for (const button of ['Start as a student', 'Cy', 'Al']) await window.press(button);
  await expect(page.getByLabel('Student 2')).toHaveValue('Al');
  for (const button of ['Next', 'Leave', 'We have written it down']) await window.press(button);
  await expect(page.locator('.kept')).toHaveText('Bo');
});
