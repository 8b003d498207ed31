import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scenarioSchema } from '../engine/citizens/scenario';
import { BUILT_IN, DEFAULT_SCENARIO } from '../engine/citizens/scenarios';
import { lifeIds } from '../engine/classroom/team';
import { makeTeamFile, makeTeamSessionFile } from '../engine/classroom/work-file';
import { nextEvent } from '../engine/games/computer';
import { replay } from '../engine/games/games';
import { lifeIn } from '../engine/games/lives';
import { newSession } from '../engine/games/session';
import { makeSessionFile } from '../engine/records/session-file';
import { cli, expect, ROOT, test } from './support/app';

const POOR = lifeIn(BUILT_IN[DEFAULT_SCENARIO]);
const RICH = lifeIn(BUILT_IN['born-wealthy']);
const SLOW = { timeout: 90_000 };

function played(id, setup, { seed = 1, most = Infinity, level = 'casual', ...head } = {}) {
  const game = replay(setup, []);
  const events = [];
  while (game.awaiting && events.length < most) {
    events.push(nextEvent(game, { white: level, black: 'novice' }, seed));
    game.apply(events.at(-1));
  }
  const players = { white: { name: '' }, black: { name: '', level: 'novice' } };
  return newSession({ id, setup, events, players, seed, group: '7B', ...head }, 0);
}

/** Writes the files that teams of two would hand in, and imports them. */
async function handIn(window, folder, lesson, teams) {
  for (const [index, { setup, tax, ...play }] of teams.entries()) {
    const id = `${lesson.id}-${index}`;
    const students = ['Quixote', 'Sancho'].map((name, seat) => ({
      id: `${id}-${seat}`,
      name: `${name} ${index}`,
      prediction: 20 + 40 * seat,
      answers: { after: `Zugzwang ${index}${seat}` },
    }));
    const state = { code: '1234', begun: true, finished: !play.most, edits: {} };
    const work = {
      lesson,
      team: { id, lesson: lesson.id, group: '7B', students, setup, tax, ...state },
    };
    const session = setup && played(lifeIds(id)[0], setup, { seed: index, lesson: {}, ...play });
    const text = session ? makeTeamSessionFile(session, work) : makeTeamFile(work);
    writeFileSync(join(folder, `${index}.json`), text);
  }
  await window.choosePaths(...readdirSync(folder).map((name) => join(folder, name)));
  await window.press('Import');
  const sessions = teams.filter(({ setup }) => setup).length;
  await window.sees(`Sessions added: ${sessions}.`, SLOW);
  if (sessions < teams.length) await window.sees(`no session: ${teams.length - sessions}.`);
  await window.page.getByLabel('Work in progress').getByRole('button').last().click();
}

async function prepare(window, title, changes) {
  await window.press(new RegExp(`^${title}`));
  await window.page.getByLabel('Name of the group').fill('7B');
  await window.press('Save');
  await window.sees('No work has reached this computer yet.');
  const lesson = { ...(await window.call('lessons.list')).value.at(-1), ...changes };
  await window.call('lessons.save', lesson);
  return lesson;
}

/** The words of every step, turned by a clicker. */
async function project(window) {
  const { page } = window;
  const isFull = () =>
    window.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().some((each) => each.isFullScreen()),
    );
  await window.press('Project');
  await page.locator('main[data-done=true]').waitFor(SLOW);
  const count = Number(/\/ (\d+)/.exec(await page.locator('footer p').innerText())[1]);
  const steps = [];
  for (let step = 1; step <= count; step++) {
    await expect(page.locator('footer p')).toContainText(`${step} / ${count}`);
    await expect(page.locator('.hundred[data-settled=false]')).toHaveCount(0, SLOW);
    steps.push((await page.locator('.stage').innerText()).replace(/\s+/g, ' '));
    await page.keyboard.press('PageDown');
  }
  await expect.poll(isFull).toBe(true);
  await expect(page.locator('.notice, .job')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect.poll(isFull).toBe(false);
  return steps;
}

async function saving(window, path, ...buttons) {
  await window.choosePaths(path);
  for (const button of buttons) await window.button(button).click(SLOW);
  await window.sees(`Saved as ${path}`, SLOW);
}

test('the command debriefs what release 0.1.0 stored, and names an unknown group', ({ folder }) => {
  const dataDir = folder();
  const released = join(ROOT, 'db/releases/0.1.0/database.sqlite');
  copyFileSync(released, join(dataDir, 'citizens-chess.sqlite'));
  const run = (group) => cli('debrief', '--group', group, '--json', '--data-dir', dataDir);
  expect(run('7B').json).toMatchObject([
    { cohorts: [{ scenario: 'Héritage', lives: 1, predicted: 40, simulatedLives: 400 }] },
  ]);
  expect(run('9Z')).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('9Z') });
});

test('the command needs no lesson file, and counts a forked life once', ({ folder }) => {
  const [dataDir, stick] = [folder(), folder()];
  const lives = [
    played('rich', RICH, { lesson: { prediction: 90 } }),
    played('rich', RICH, { seed: 2, most: 9, lesson: { prediction: 90 } }),
    played('poor', POOR, { most: 4, lesson: { prediction: 35 } }),
  ];
  for (const [index, life] of lives.entries())
    writeFileSync(join(stick, `${index}.json`), makeSessionFile(life));
  expect(cli('import', stick, '--json', '--data-dir', dataDir).json).toMatchObject([{ forked: 1 }]);
  const [{ cohorts }] = cli('debrief', '--group', '7B', '--json', '--data-dir', dataDir).json;
  expect(cohorts).toMatchObject([
    { scenario: 'American Economic Life', lives: 1, finished: 0, won: 0, predicted: 35 },
    { scenario: 'Born Wealthy', lives: 1, won: 1, predicted: 90 },
  ]);
  expect(cohorts[0].simulated).toBeCloseTo(20, -1);
});

test('a lesson is projected without names, graded, run again and erased', async ({
  launch,
  folder,
}) => {
  test.slow();
  const window = await launch();
  const { page } = window;
  const stick = folder();
  await window.press('Classroom');
  const lesson = await prepare(window, 'Born by lot');
  await handIn(window, folder(), lesson, [
    { setup: RICH },
    { setup: POOR },
    { setup: POOR, most: 6 },
  ]);
  await window.sees('Handed in: 4 of the 6');
  await window.press(/^Remove Team/);
  await window.sees('Handed in: 4 of the 4');
  await window.press(/^Bring back Team/);
  await window.sees('Handed in: 4 of the 6');

  await window.press('Edit');
  await page.getByLabel('After, question 1').fill('Was it fair?');
  await window.press('Save');
  await saving(window, join(stick, 'worksheet.pdf'), 'Worksheet', 'Save PDF');

  await window.press('Debrief');
  await page.getByLabel('Zugzwang 11').check();
  await saving(window, join(stick, 'debrief.pdf'), 'Save PDF');
  await saving(window, join(stick, 'grades.csv'), 'Gradebook CSV', /^Save$/);
  const grades = readFileSync(join(stick, 'grades.csv'), 'utf8');
  expect(grades.match(/(Quixote|Sancho) \d/g)).toHaveLength(6);

  const steps = await project(window);
  await window.sees(`Saved as ${join(stick, 'grades.csv')}`);
  expect(steps[0]).toContain('Average guess: 40 in 100');
  expect(steps[1]).toMatch(/of 1 won, 1 still going.*Born Wealthy 1 of 1 won/);
  expect(steps.at(-7)).toMatch(/computer, \d+ in 100 win from a lone king.* 0 of 2\./);
  expect(steps.at(-6)).toBe('Was it fair? Zugzwang 11');
  expect(steps.at(-4)).toContain('Source: Chetty');
  expect(steps.at(-1)).toBe('For discussion What does the model leave out?');
  expect(steps.join()).not.toMatch(/Quixote|Sancho/);

  const lessons = page.getByRole('region', { name: '7B' }).getByRole('button');
  await lessons.click();
  await window.press('Run again');
  await window.sees('No work has reached this computer yet.');
  const latest = cli('debrief', '--group', '7B', '--json', '--data-dir', window.dataDir);
  expect(latest.json).toMatchObject([{ cohorts: [] }]);
  await window.press('Back');
  await expect(lessons).toHaveCount(2);
  await lessons.last().click();
  for (const button of ['Debrief', 'Erase names', 'Erase']) await window.press(button);
  await window.sees('Names and answers erased');
  await expect(page.getByText('Zugzwang')).toHaveCount(0);
  for (const file of readdirSync(window.dataDir).filter((name) => name.includes('.sqlite')))
    expect(readFileSync(join(window.dataDir, file), 'latin1')).not.toMatch(/Quixote|Zugzwang/i);
});

test('work outlasts an edit, a society’s is collected, and its debrief can be stopped', async ({
  launch,
  folder,
}) => {
  const window = await launch();
  await window.press('Classroom');
  const lesson = await prepare(window, 'A society');
  await window.press('Edit');
  await window.page.getByText('Live a life', { exact: true }).click();
  await window.sees('Other rules make a new version');
  await window.press('Save');
  await handIn(window, folder(), lesson, [{ tax: 50 }, { tax: 10 }]);
  await window.sees('2 teams worked in an earlier version.');
  await window.press('Open that version');
  await window.sees('Quixote 1');

  const file = join(folder(), 'work.zip');
  await saving(window, file, 'Collect sessions');
  await window.sees('Teams exported that have no session: 2');
  expect(cli('import', file, '--json', '--data-dir', folder()).json).toMatchObject([
    { added: 2, teams: 2 },
  ]);

  await window.press('Debrief');
  await window.press('Stop this work');
  await expect(window.button('Carry on')).toBeVisible();

  const stick = folder();
  await window.choosePaths(join(stick, 'debrief.pdf'));
  await window.press('Save PDF');
  const pdf = window.page.locator('.job', { hasText: 'Making the PDF' });
  await pdf.getByRole('button').click();
  await window.sees('The PDF was not saved');
  expect(readdirSync(stick)).toEqual([]);

  await window.press('Carry on');
  await window.sees('The generations are living');
});

test('policies are ranked, taxes compared and refusals shown', async ({ launch, folder }) => {
  test.slow();
  const window = await launch();
  await window.press('Classroom');
  async function debriefed(title, teamsFor, changes) {
    const lesson = await prepare(window, title, changes);
    await handIn(window, folder(), lesson, teamsFor(lesson));
    await window.press('Debrief');
    return (await project(window)).join('\n');
  }

  const gifts = ['early-gift', 'citizens-dividend', 'midlife-gift'];
  expect(
    await debriefed('The budget challenge', () =>
      gifts.map((id) => ({ setup: lifeIn(BUILT_IN[id]), most: 4 })),
    ),
  ).toMatch(/2,000 lives.* 1–2 Team \w\d{3} .*In round 5: 1 rook.* 1–2 Team .* 3 Team /);

  const scenarios = [scenarioSchema.parse({ name: 'Brief', rounds: 1 })];
  expect(await debriefed('A society', () => [{ tax: 50 }, { tax: 50 }], { scenarios })).toMatch(
    /Who wins\?.*Tax 0%.*Tax 50% \d+ in 100 Teams \w\d{3} and \w\d{3}/,
  );

  expect(
    await debriefed('I would prefer not to', ({ readings }) =>
      readings.map((options) => ({
        setup: { game: 'bartleby', options },
        level: 'novice',
        most: 80,
      })),
    ),
  ).toMatch(/\d+ → \d+ Move \d+, \w+: the pieces? on .* preferred not to/);
});
