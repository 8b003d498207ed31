import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN, DEFAULT_SCENARIO } from '../engine/citizens/scenarios';
import { cli, expect, test } from './support/app';

const [CAPTURED, LEFT] = ['What did Xin capture?', 'What has Xin left on the board?'];

/** Each count is one tap, so the taps are these and three more. */
async function tapIn(window, counts) {
  const { page } = window;
  for (const [question, kinds] of Object.entries(counts))
    for (const [kind, count] of Object.entries(kinds))
      await page
        .getByRole('region', { name: question })
        .getByRole('group', { name: kind })
        .getByRole('radio', { name: `${count}`, exact: true })
        .check();
}

async function enterRound(window, round, counts = {}) {
  await window.press(`Round ${round} is over`);
  await window.page.getByRole('group', { name: 'Entropy won' }).getByLabel('Checkmate').check();
  await tapIn(window, counts);
  await window.press('Save the round');
}

test('the designer’s example is entered round by round, with one slip', async ({
  launch,
  folder,
}) => {
  const window = await launch();
  const { page, dataDir } = window;
  await window.press('Begin a life');
  await window.press('More ways to play');
  await page.getByLabel('At a real board').check();
  await window.press('Start');

  await enterRound(window, 1, { [CAPTURED]: { Pawn: 3, Knight: 1 } });
  await window.press('Correct the last entry');
  await tapIn(window, { [CAPTURED]: { Pawn: 2 } });
  await window.sees('In round 2, besides the king: 1 knight and 2 pawns.');
  await window.press('Save the round');
  await window.sees('Add to White: 1 knight and 2 pawns.');
  await window.press('Round 2 is over');
  await page.getByRole('group', { name: 'Entropy won' }).getByLabel('Checkmate').check();
  await tapIn(window, { [CAPTURED]: { Pawn: 1, Rook: 1, Bishop: 1 } });
  await expect(window.button('Save the round')).toHaveCount(0);
  await window.press('Count them');
  await expect(window.button('Only the king')).toBeFocused();
  await tapIn(window, { [LEFT]: { Knight: 1 } });
  await window.press('Save the round');
  await window.sees('Set up round 3');

  const out = folder();
  cli('export', '--format', 'json', '--out', out, '--data-dir', dataDir);
  const [file] = readdirSync(out).map((name) => join(out, name));
  const cases = join(import.meta.dirname, '../engine/records/cases');
  const { rounds } = JSON.parse(
    readFileSync(join(cases, 'citizens-designers-round-3.expected.json'), 'utf8'),
  );
  const starts = (all) => all.map(({ start }) => start);
  expect(starts(cli('replay', file, '--json').json[0].rounds)).toEqual(starts(rounds));
});

test('one locked machine serves two tables, with no codes', async ({ launch }) => {
  const window = await launch();
  await window.ask('lessons.save', {
    id: 'boards',
    run: 1,
    group: '7B',
    scenarios: [{ ...BUILT_IN[DEFAULT_SCENARIO], rounds: 2 }],
    opponent: null,
    real: 'board',
    seed: 1,
    byLot: false,
    questions: [{ id: 'why', when: 'after', text: 'What decided it?' }],
  });
  await window.ask('kiosk.seat', { lesson: 'boards' });
  const teams = [];
  for (const name of ['Ada', 'Ben']) {
    const { team } = await window.ask('team.form', [name]);
    await window.ask('team.say', { student: team.students[0].id, prediction: 10 });
    await window.ask('team.begin');
    await window.ask('team.leave', { finished: false });
    teams.push(team);
  }
  await window.ask('exhibit.choosePin', '2468');
  await window.ask('kiosk.lock', 'boards');
  await window.page.reload();

  const pick = (name) => window.page.getByRole('button', { name }).click();
  await pick(/^Ada.*Round 1/);
  await enterRound(window, 1);
  await window.press('All tables');
  await expect(window.button(/^Ben.*Round 1/)).toBeVisible();
  await pick(/^Ada.*Round 2/);
  await enterRound(window, 2);
  await window.sees('Xin ran out of rounds');

  // What a team has written needs its code.
  await window.ask('team.say', {
    student: teams[0].students[0].id,
    question: 'why',
    text: 'Birth',
  });
  await window.press('All tables');
  await window.sees('Tap your table');
  expect((await window.call('team.pickTable', teams[0].id)).failure.reason.code).toBe('notNow');
});
