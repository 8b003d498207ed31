import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/app';

async function saving(window, path, ...buttons) {
  await window.choosePaths(path);
  for (const button of buttons) await window.press(button);
  await window.sees(`Saved as ${path}`);
}

async function liveALife(window, nickname, chance, answer) {
  const { page } = window;
  await page.getByLabel('Nickname').fill(nickname);
  await window.press('Next');
  await window.sees('By lot, you are born into');
  await page.getByRole('slider').fill(chance);
  await window.press('Start');
  await window.press('Begin round 1');
  await window.press('Live the rest of this life');
  await window.button('Answer the question').click({ timeout: 60_000 });
  await page.getByLabel('What decided your life').fill(answer);
  await window.press('Done');
}

test('a whole lesson across two machines', async ({ launch, folder }) => {
  const stick = folder();
  const teacher = await launch();
  const { page } = teacher;
  await teacher.press('Scenarios');
  await teacher.button('Copy and change').first().click();
  await page.getByLabel('Name', { exact: true }).fill('Two rooks');
  await page.getByRole('spinbutton', { name: 'Rounds' }).fill('2');
  const rooks = page
    .getByRole('group', { name: 'Inheritance' })
    .getByRole('button', { name: 'Rook: more' });
  await rooks.dblclick();
  await teacher.sees('at birth: 2 rooks');
  await teacher.sees('it will never happen');
  await expect(page.getByRole('listitem').filter({ hasText: 'This scenario' })).toContainText('%');
  await teacher.press('Save');
  await teacher.sees('Yours');
  await teacher.press('Back');

  await teacher.press('Classroom');
  await teacher.press('New lesson');
  await page.getByLabel('Name of the group').fill('7B / ../é');
  await page.getByLabel('Two rooks').check();
  for (const name of ['American Economic Life', 'Born Wealthy'])
    await page.getByLabel(name).uncheck();
  await page.getByLabel('Seed').fill('42');
  await teacher.press('Save');
  await saving(teacher, join(stick, 'lesson.json'), 'Hand out');
  await saving(teacher, join(stick, 'worksheet.pdf'), 'Worksheet', 'Save PDF');

  const kiosk = await launch();
  await kiosk.press('Classroom');
  await kiosk.choosePaths(join(stick, 'lesson.json'));
  await kiosk.press('Open a lesson file');
  for (const window of [teacher, kiosk]) await window.press('Start as a student');
  await Promise.all([
    liveALife(teacher, '=1+1', '80', 'Mostly the rules'),
    liveALife(kiosk, 'Quixotical', '20', 'Zugzwanged by luck'),
  ]);
  for (const window of [teacher, kiosk]) await window.press('Back');
  await saving(kiosk, join(stick, 'kiosk.zip'), 'Collect sessions', 'Session files');

  await teacher.press('Debrief');
  for (const counts of ['Added: 1. Already here: 0', 'Added: 0. Already here: 1']) {
    await teacher.choosePaths(join(stick, 'kiosk.zip'));
    await teacher.press('Import');
    await teacher.sees(counts);
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  }
  await expect(page.getByRole('region', { name: 'Two rooks' })).toContainText(
    /2 lives.*Predicted\s+50%.*Simulated\s+\d/s,
  );
  await teacher.sees('Zugzwanged by luck');
  await saving(teacher, join(stick, 'debrief.pdf'), 'Save PDF');
  await saving(teacher, join(stick, 'debrief.csv'), 'Export CSV');
  expect(readFileSync(join(stick, 'debrief.csv'), 'utf8')).toContain(",'=1+1,Two rooks,80,");

  const [{ id }] = (await teacher.call('history.page', { filter: { player: 'Quixotical' } })).value
    .sessions;
  await teacher.call('review.branch', { source: { id }, at: 0 });
  await teacher.press('Erase names');
  await teacher.sees('They remain in backups');
  await teacher.press('Erase');
  await teacher.sees('Erased from 2 sessions');
  await expect(page.getByText('Zugzwanged')).toHaveCount(0);
  for (const file of readdirSync(teacher.dataDir).filter((name) => name.includes('.sqlite'))) {
    expect(readFileSync(join(teacher.dataDir, file), 'latin1')).not.toMatch(
      /Quixotical|Zugzwanged/i,
    );
  }
});

test('a pair swaps roles for a second life', async ({ launch }) => {
  const window = await launch();
  const scenarios = [{ name: 'Brief', rounds: 1 }];
  await window.call('lessons.save', {
    group: 'Pairs',
    scenarios,
    opponent: null,
    seed: null,
    byLot: false,
    question: 'Why?',
  });
  await window.press('Classroom');
  await window.press('Start as a student');
  await window.page.getByLabel('Name for Xin').fill('Ada');
  await window.page.getByLabel('Name for Entropy').fill('Bo');
  for (const button of ['Next', 'Start', 'Begin round 1']) await window.press(button);
  await window.agreeDraw();
  for (const button of [
    'Answer the question',
    'Swap roles for a second life',
    'Next',
    'Start',
    'Begin round 1',
  ]) {
    await window.press(button);
  }
  await expect(window.prompt).toContainText('Bo to move');
});

test('a scenario file is refused by field, and editing one leaves past sessions alone', async ({
  launch,
  folder,
}) => {
  const window = await launch();
  const file = join(folder(), 'mine.json');
  await window.press('Scenarios');
  await window.choosePaths(file);
  writeFileSync(file, '{"name": "Mine", "ronuds": 3}');
  await window.press('Import');
  await window.sees('mine.json: ronuds is not a field');
  writeFileSync(file, '{"Name": "Mine", "rounds": "3"}');
  await window.press('Import');
  await window.page
    .getByRole('region', { name: 'Mine' })
    .getByRole('button', { name: 'Play' })
    .click();
  for (const button of ['Start', 'Leave', 'Scenarios', 'Edit or rename'])
    await window.press(button);
  await window.page.getByLabel('Name', { exact: true }).fill('Renamed');
  await window.press('Save');
  await window.sees('Renamed');
  await window.press('Delete');
  await window.press('Back');
  await window.press(/^Continue · Mine/);
  await window.sees('Xin is born');
});
