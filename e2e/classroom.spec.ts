import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN, DEFAULT_SCENARIO } from '../engine/citizens/scenarios';
import { DEFAULT_LEVELS } from '../engine/players/levels';
import { cli, expect, pullThePlug, test } from './support/app';

const PIN = '2468';
const brief = (name) => ({ name, rounds: 1, dice: { fromRound: 1, count: 1 } });
const PLAN = {
  group: '7B / ../é',
  scenarios: [brief('Brief'), { ...brief('Briefer'), capturesFromRound: 2, rounds: 2 }],
  opponent: 'casual',
  seed: 42,
  byLot: true,
  questions: [
    { id: 'hope', when: 'before', text: 'What do you hope for?' },
    { id: 'why', when: 'after', text: 'What decided it?' },
  ],
};

async function saveLesson(window, plan) {
  const lesson = { ...plan, id: randomUUID(), run: 1 };
  await window.ask('lessons.save', lesson);
  return lesson;
}

async function giveNames(window, names) {
  for (const [index, name] of names.entries())
    await window.page.getByLabel(`Student ${index + 1}`).fill(name);
  await window.press('Next');
}

/** At a locked machine, which tells a new team its code. */
async function form(window, names) {
  await giveNames(window, names);
  await window.press('We have written it down');
}

async function predict(window, names, last = 'Start') {
  for (const [index, name] of names.entries()) {
    const label = index < names.length - 1 ? 'Next student' : last;
    await window.sees('Touch the line to answer');
    await expect(window.button(label)).toBeDisabled();
    await window.page.getByLabel('What do you hope for?').fill(`Hope of ${name}`);
    await window.page.getByRole('slider').fill(`${10 + index}`);
    await window.press(label);
  }
}

async function answer(window, names) {
  for (const [index, name] of names.entries()) {
    await window.page.getByLabel('What decided it?').fill(`Answer of ${name}`);
    await window.press(index < names.length - 1 ? 'Next student' : 'Hand in');
  }
  await window.sees('Your work is handed in');
}

async function live(window) {
  await window.press('Begin round 1');
  await window.press('Let the computer finish');
  await window.button('Answer the questions').click({ timeout: 60_000 });
}

/** All that a team does at a locked machine, by the requests that its window would make. */
async function work(window, names) {
  const { team } = await window.ask('team.form', names);
  for (const [index, { id: student, name }] of team.students.entries()) {
    await window.ask('team.say', { student, prediction: 10 + index });
    await window.ask('team.say', { student, question: 'hope', text: `Hope of ${name}` });
  }
  const [{ id }] = (await window.ask('team.begin')).lives;
  await window.playOut(id);
  for (const { id: student, name } of team.students)
    await window.ask('team.say', { student, question: 'why', text: `Answer of ${name}` });
  await window.ask('team.leave', { finished: true });
}

test('a teacher replaces a stick and a lesson, and shares the key', async ({ launch, folder }) => {
  const [teacher, second] = await Promise.all([launch(), launch()]);
  const [lost, stick] = [folder(), folder()];
  await teacher.button('Classroom').waitFor();
  const [first, other] = [
    await saveLesson(teacher, { ...PLAN, group: '7B' }),
    await saveLesson(teacher, { ...PLAN, group: '8C' }),
  ];
  await teacher.choosePaths(lost);
  await teacher.ask('folder.handOut', { id: other.id });
  await second.press('Classroom');
  await teacher.press('Classroom');
  await teacher.page.getByRole('region', { name: '7B' }).getByRole('button').click();
  const handedOut = async () => (await teacher.ask('folder.sync')).lesson?.id;

  await teacher.press('Put in the class folder');
  await teacher.sees('a lesson for');
  expect(await handedOut()).toBe(other.id);
  await teacher.press('Replace');
  await expect.poll(handedOut).toBe(first.id);

  rmSync(lost, { recursive: true, maxRetries: 5 });
  await teacher.choosePaths(stick);
  await teacher.press('Put in the class folder');
  await teacher.press('Choose a folder');
  await expect.poll(handedOut).toBe(first.id);

  await teacher.press('Class key');
  const key = await teacher.page.locator('.key').innerText();
  await second.choosePaths(stick);
  await second.press('Choose a folder');
  await second.press('Enter the class key');
  expect((await second.call('folder.enterKey', '1'.repeat(30))).failure.detail).toContain(
    'not the key',
  );
  await second.page.getByRole('textbox').fill(key);
  await second.page.getByRole('dialog').getByRole('button', { name: 'Gather now' }).click();
  await second.sees('has been gathered');
});

test(
  '28 students at eight kiosks are each counted once',
  { tag: '@long' },
  async ({ launch, folder }) => {
    test.slow();
    // The stick is pulled by moving it where no drive is mounted, and comes back under another name.
    const [drives, pocket] = [folder(), join(folder(), 'pocket')];
    const stick = join(drives, 'STICK');
    renameSync(folder(), stick);
    const [teacher, ...kiosks] = await Promise.all(Array.from({ length: 9 }, () => launch()));
    const teams = [4, 4, 4, 4, 3, 3, 3, 3].map((size, team) =>
      // Every team has a Sam.
      Array.from({ length: size }, (_, place) => (place ? `Pupil ${team}.${place}` : 'Sam')),
    );

    // Lives whose odds come with the app, or nine machines would each simulate them on these cores.
    const lesson = await teacher.ask('lessons.add', {
      ...PLAN,
      scenarios: [BUILT_IN['short-life'], BUILT_IN['born-wealthy']],
      opponent: DEFAULT_LEVELS.entropy,
    });
    for (const window of [teacher, ...kiosks]) await window.choosePaths(stick);
    await teacher.ask('folder.handOut', { id: lesson.id });
    await Promise.all(
      kiosks.map(async (kiosk, index) => {
        if (index < 2) {
          await kiosk.press('Classroom');
          await kiosk.press('Make this a kiosk');
          for (const title of ['Choose a staff PIN', 'Enter it once more']) {
            await kiosk.sees(title);
            await kiosk.page.keyboard.type(`${PIN}\n`);
          }
          return kiosk.sees('A new team');
        }
        await kiosk.button('Classroom').waitFor();
        await kiosk.ask('exhibit.choosePin', PIN);
        await kiosk.ask('folder.choose', { forKiosk: true });
        await kiosk.ask('kiosk.lock', null);
        await kiosk.ask('folder.sync');
      }),
    );

    async function withPowerCut(kiosk, names) {
      await form(kiosk, names);
      await predict(kiosk, names);
      await kiosk.press('Begin round 1');
      const { team } = await kiosk.ask('team.desk');
      await pullThePlug(kiosk);
      const again = await launch({ dataDir: kiosk.dataDir });
      await again.sees('A new team');
      await again.page.getByLabel('Team code').fill(team.code);
      await again.press('Open our work');
      await again.press('Carry on');
      expect((await again.call('history.page', { filter: {} })).failure.detail).toContain('PIN');
      await live(again);
      await answer(again, names);
      return again;
    }

    async function throughWindow(kiosk, names) {
      await form(kiosk, names);
      await predict(kiosk, names);
      await live(kiosk);
      renameSync(stick, pocket);
      await answer(kiosk, names);
      await kiosk.sees('waits for the class folder');
    }

    [kiosks[0]] = await Promise.all([
      withPowerCut(kiosks[0], teams[0]),
      throughWindow(kiosks[1], teams[1]),
      ...kiosks.slice(2).map((kiosk, index) => work(kiosk, teams[index + 2])),
    ]);

    // Pulling it cut every file short.
    const files = readdirSync(join(pocket, 'work'), { recursive: true });
    const spoiled = files.filter((name) => name.endsWith('.json'));
    expect(spoiled.length).toBeGreaterThan(0);
    for (const name of spoiled) writeFileSync(join(pocket, 'work', name), '{"format": "citi');
    renameSync(pocket, join(drives, 'STICK1'));

    await kiosks[1].sees('All the work done here is in the class folder');
    const handedIn = async () =>
      (await teacher.ask('lessons.open', lesson.id)).teams.filter(({ finished }) => finished)
        .length;
    await expect.poll(handedIn, { timeout: 60_000 }).toBe(8);
    // The teacher may have had it all before the pull. Each kiosk mends its files in its own time.
    await expect
      .poll(() => teacher.ask('folder.sync'), { timeout: 60_000 })
      .toMatchObject({ failed: 0, trouble: null });
    expect(readdirSync(drives)).toEqual(['STICK1']);

    const everyone = teams.flatMap((names) =>
      names.map((name, index) => [name, `${10 + index}`, `Hope of ${name}`, `Answer of ${name}`]),
    );
    expect(everyone).toHaveLength(28);
    const debrief = await teacher.ask('debrief.open', lesson.id);
    expect(
      debrief.teams.flatMap(({ students }) => students.map(({ name }) => name)).sort(),
    ).toEqual(teams.flat().sort());
    expect(debrief.cohorts.flatMap(({ predictions }) => predictions)).toHaveLength(28);
    expect(debrief.cohorts.flatMap(({ lives }) => lives)).toHaveLength(8);

    const gradebook = join(folder(), 'gradebook.csv');
    await teacher.choosePaths(gradebook);
    await teacher.ask('debrief.export', lesson.id);
    const [columns, ...rows] = readFileSync(gradebook, 'utf8')
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(','));
    const wanted = ['name', 'predicted_percent', 'answer_1', 'answer_2'];
    expect(rows.map((row) => wanted.map((name) => row[columns.indexOf(name)])).sort()).toEqual(
      everyone.sort(),
    );

    // Erasing reaches the stick, and through it a kiosk that is still switched on.
    await Promise.all(kiosks.slice(1).map(({ app }) => app.close()));
    const holdsNames = (path) =>
      readdirSync(path, { recursive: true })
        .filter((name) => /\.(json|sqlite(-wal)?)$/.test(name))
        .some((name) => /Pupil|Answer of/.test(readFileSync(join(path, name), 'latin1')));
    expect([drives, kiosks[0].dataDir].map(holdsNames)).toEqual([false, true]);
    expect(await teacher.ask('debrief.erase', PLAN.group)).toMatchObject({ remaining: [] });
    await kiosks[0].ask('folder.sync');
    expect([drives, kiosks[0].dataDir].map(holdsNames)).toEqual([false, false]);
  },
);

test('teams take turns at a kiosk, and each reaches only its own work', async ({ launch }) => {
  const window = await launch();
  const { page } = window;
  const lesson = await saveLesson(window, { ...PLAN, opponent: null });
  await window.ask('exhibit.choosePin', PIN);
  await window.ask('kiosk.lock', lesson.id);
  await page.clock.install();
  await page.reload();
  async function leave() {
    await window.press('Leave');
    await window.press('We have written it down');
  }

  for (const place of [1, 2]) await page.getByLabel(`Student ${place}`).fill('Ada');
  await window.sees('Ada is here twice');
  await expect(window.button('Next')).toBeDisabled();
  await form(window, ['Ada', 'Bo']);
  await window.sees('Your lot');
  expect((await window.call('team.choose', { start: 0 })).failure.reason.code).toBe('notNow');
  await predict(window, ['Ada', 'Bo']);
  await window.press('Begin round 1');
  const { team, lives } = await window.ask('team.desk');

  // They talk for a long time, are warned, talk again, and then walk away from the table.
  const warning = page.getByRole('timer');
  await page.clock.fastForward(540_000);
  await expect(warning).toHaveCount(0);
  await page.clock.fastForward(61_000);
  await window.press('I am still here');
  await page.clock.fastForward(601_000);
  await expect(warning).toContainText('Your work will be put away in');
  await page.clock.fastForward(20_000);
  await window.sees('A new team');

  await giveNames(window, ['ada']);
  await window.sees('ada is already in a team');
  await form(window, ['Cy']);
  await window.sees('Your lot');
  expect((await window.ask('team.desk')).team.setup).toEqual(team.setup);
  const [{ id }] = lives;
  for (const [name, payload] of [
    ['play.open', id],
    ['play.hint', id],
    ['team.recording', id],
    ['account.of', { id }],
    ['team.say', { student: team.students[0].id, question: 'hope', text: '' }],
    ['play.start', { setup: team.setup, players: { white: {}, black: {} } }],
    ['kiosk.seat', { team: team.id }],
    ['kiosk.teams'],
    ['kiosk.unlock'],
    ['debrief.open', lesson.id],
    ['debrief.erase', lesson.group],
  ])
    expect((await window.call(name, payload)).failure?.code, name).toMatch(/invalid|not-found/);
  await leave();

  await page.getByLabel('Team code').fill('0000');
  await window.press('Open our work');
  await window.sees('No team of this group');
  await page.getByLabel('Team code').fill(team.code);
  for (const button of ['Open our work', 'Carry on', 'Begin round 1', 'Leave', 'Leave'])
    await window.press(button);
  await window.press('We have written it down');

  await window.press('Teacher');
  await window.sees('Staff PIN');
  await page.keyboard.type(`${PIN}\n`);
  await window.sees(team.code);
  await window.button('Open their work').first().click();
  await window.press('Carry on');
  expect((await window.call('kiosk.teams')).failure.detail).toContain('PIN');
  await live(window);
  await window.press('Swap sides and play again');
  await window.sees('Begin round 1');
  expect((await window.view()).head.players.white.name).toBe('Bo');

  await page.keyboard.press('F9');
  await window.sees('Staff PIN');
  await page.keyboard.type(`${PIN}\n`);
  await window.press('Unlock this computer');
  await window.sees('New lesson');
  expect(await window.ask('staff.evidence', {})).toMatchObject({ visits: 0 });
  const listed = cli('list', '--json', '--data-dir', window.dataDir).json;
  expect(listed.map(({ group }) => group)).toEqual([PLAN.group, PLAN.group]);
});

test('a code outlasts a power cut and the next lesson, and a seat does not', async ({ launch }) => {
  const before = await launch();
  const first = await saveLesson(before, PLAN);
  const next = await saveLesson(before, { ...PLAN, group: PLAN.group.toLowerCase() });
  await before.ask('exhibit.choosePin', PIN);
  await before.ask('kiosk.lock', first.id);
  const { team } = await before.ask('team.form', ['Ada']);
  await pullThePlug(before);

  const window = await launch({ dataDir: before.dataDir });
  await window.sees('A new team');
  expect((await window.ask('team.desk')).team).toBeUndefined();
  await window.press('Teacher');
  await window.sees('Staff PIN');
  await window.page.keyboard.type(`${PIN}\n`);
  await window.sees(team.code);
  await window.ask('kiosk.lock', next.id);
  expect(await window.ask('team.reopen', team.code)).toMatchObject({
    lesson: { id: first.id },
    team: { id: team.id },
  });
  expect((await window.ask('team.leave', { finished: false })).lesson.id).toBe(next.id);
});

test('a team designs a policy, sets a tax and plays Bartleby', async ({ launch }) => {
  const window = await launch();
  const { page } = window;
  async function open(plan) {
    const { id } = await saveLesson(window, { ...PLAN, byLot: false, ...plan });
    await window.open({ screen: 'student', lesson: id });
    await giveNames(window, ['Ada']);
    return async () => (await window.ask('kiosk.teams')).teams[0];
  }

  let stored = await open({ kind: 'budget', budget: 12, scenarios: [BUILT_IN[DEFAULT_SCENARIO]] });
  await predict(window, ['Ada'], 'Design your policy');
  await window.button(/^Add/).first().click();
  await window.press('Live under it');
  await window.press('Start');
  await window.sees('Begin round 1');
  const { setup } = (await window.view()).head;
  expect(setup.scenario.grants).toHaveLength(BUILT_IN[DEFAULT_SCENARIO].grants.length + 1);
  expect(await stored()).toMatchObject({ setup, begun: true, finished: false });

  stored = await open({ kind: 'society', scenarios: [brief('Brief')] });
  await expect(window.button('Next')).toBeDisabled();
  await page.getByRole('slider').click();
  await window.press('Next');
  await predict(window, ['Ada']);
  await window.sees('You chose a tax of 50%');
  await window.press('Answer the questions');
  await answer(window, ['Ada']);
  expect(await stored()).toMatchObject({ tax: 50, finished: true });

  const readings = [{ strikeInPlace: false }, { strikeInPlace: true }];
  stored = await open({ kind: 'refusals', scenarios: [], readings });
  await window.press('Choose this one');
  await predict(window, ['Ada']);
  await window.hurry();
  await window.press('Finish this game for me');
  await window.button('Answer the questions').click({ timeout: 60_000 });
  await answer(window, ['Ada']);
  expect(await stored()).toMatchObject({ setup: { options: readings[1] }, finished: true });
});

test('a scenario file is refused by field, and editing one leaves past sessions alone', async ({
  launch,
  folder,
}) => {
  const window = await launch();
  const file = join(folder(), 'mine.json');
  await window.press('Laboratory');
  await window.press('Scenarios');
  await window.choosePaths(file);
  writeFileSync(file, '{"name": "Mine", "ronuds": 3}');
  await window.press('Import');
  await window.sees('mine.json: ronuds is not a field');
  writeFileSync(file, '{"Name": "Mine", "rounds": "1", "dice": {"fromRound": 1, "count": 1}}');
  await window.press('Import');
  await window.page
    .getByRole('region', { name: 'Mine' })
    .getByRole('button', { name: 'Play' })
    .click();
  for (const button of [
    'Start',
    'Leave',
    'Laboratory',
    'Scenarios',
    'Edit or rename',
    'Name and save',
  ])
    await window.press(button);
  await window.page.getByLabel('Name', { exact: true }).fill('Renamed');
  await window.press('Save');
  await window.sees('Renamed');
  await window.press('Delete');
  await window.closeNotice();
  await window.press('Back');
  await window.press(/^Continue · Mine/);
  await window.sees('Xin is born');
});
