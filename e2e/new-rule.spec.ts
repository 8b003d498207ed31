import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scenarioSchema } from '../engine/citizens/scenario';
import { lessonSchema } from '../engine/classroom/lesson';
import { lifeIds } from '../engine/classroom/team';
import { makeTeamSessionFile } from '../engine/classroom/work-file';
import { lifeIn } from '../engine/games/lives';
import { newSession } from '../engine/games/session';
import { cli, cliAt, expect, test } from './support/app';
import { bundleWith } from './support/extended-app';

const UNTAXED = scenarioSchema.parse({
  name: 'Spoils',
  rounds: 2,
  grants: [{ label: 'Gift', round: 1, pieces: { queen: 1 } }],
  capturesFromRound: 2,
});
const TAX = { captureTax: { label: 'Duty', fromRound: 2, percent: 50 } };
/** Xin takes a pawn and a rook, which are worth six. */
const MOVES = 'd1d4 a7a6 d4g7 a6a5 g7h8';

/** A team's life, as it is handed in. The tax is added last, because this process does not know it. */
function handedIn() {
  const setup = lifeIn(UNTAXED);
  const plan = { group: '7B', scenarios: [UNTAXED], opponent: null, seed: 1, byLot: true };
  const lesson = lessonSchema.parse({ ...plan, id: 'lesson', run: 1, questions: [] });
  const students = [{ id: 'student', name: 'Student', answers: {} }];
  const state = { code: '1234', begun: true, finished: true, edits: {} };
  const team = { id: 'team', lesson: lesson.id, group: '7B', students, setup, ...state };
  const moves = MOVES.split(' ').map((move) => ({ type: 'move', move }));
  const events = [...moves, { type: 'draw' }, { type: 'draw' }];
  const players = { white: { name: '' }, black: { name: '' } };
  const head = { id: lifeIds(team.id)[0], players, seed: 1, group: '7B', lesson: {} };
  const file = makeTeamSessionFile(newSession({ ...head, setup, events }, 0), { lesson, team });
  return JSON.stringify(JSON.parse(file), (_, value) =>
    value?.name === UNTAXED.name ? { ...value, ...TAX } : value,
  );
}

test(
  'a rule added to the two registries is replayed, entered, edited and graded',
  { tag: '@long' },
  async ({ launch, folder }) => {
    const root = bundleWith('new-rule');
    const file = join(folder(), 'life.json');
    writeFileSync(file, handedIn());
    expect(cli('replay', file, '--json').json[0].error).toContain('captureTax');
    expect(cliAt(root, 'replay', file, '--json').json[0].rounds).toMatchObject([
      { paid: 0 },
      { paid: 3 },
    ]);

    const window = await launch({ root });
    const { page } = window;
    await window.startCustom(lifeIn({ ...UNTAXED, ...TAX }));
    await window.press('Begin round 1');
    await window.play(MOVES);
    await window.agreeDraw();
    await window.sees('From round 2, Xin pays 50% of captures.');
    await expect(page.getByRole('row', { name: /^Duty/ })).toContainText('3 to pay');
    await expect(page.getByRole('row', { name: /^Besides the king/ })).toContainText(/3$/);

    const editor = { screen: 'editor', id: 'short-life', copy: true };
    await page.evaluate((route) => (location.hash = JSON.stringify(route)), editor);
    await page.reload();
    await window.press('Add: Tax on captures');
    const card = page.getByRole('group', { name: 'Tax on captures' });
    await card.getByRole('button', { name: /Rate/ }).last().click();
    await expect(card).toContainText('From round 2, Xin pays 30% of captures.');

    await window.choosePaths(file);
    await window.call('transfer.import');
    const grades = join(folder(), 'grades.csv');
    await window.choosePaths(grades);
    await window.call('debrief.export', 'lesson');
    const [columns, row] = readFileSync(grades, 'utf8')
      .split('\r\n')
      .map((line) => line.split(/[,;]/));
    expect(row[columns.indexOf('rules_paid')]).toBe('3');
    expect(row[columns.indexOf('held_at_end')]).toBe('3');
  },
);
