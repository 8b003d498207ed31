import { expect, test } from 'vitest';
import { markedStudents, simpleGradebookCsv, textDigest } from './marks';

const lesson = { questions: ['a', 'b'].map((id) => ({ id, when: 'after', text: id })) };
const team = (name, finished, answers) => ({ finished, students: [{ id: name, name, answers }] });
const given = (points, text) => ({ points, of: textDigest(text) });

test('a mark is the whole of a student’s points, or blank', () => {
  const teams = [
    team('Whole', true, { a: 'Luck', b: 'Birth' }),
    team('Half', true, { a: 'Luck', b: 'Birth' }),
    team('Rewrote', true, { a: 'Skill' }),
    team('Skipped', false, { a: 'Luck' }),
    team('Silent', true, {}),
    team('Absent', false, {}),
  ];
  const marks = [
    { student: 'Whole', answers: { a: given(3, 'Luck'), b: given(2, 'Birth') }, comment: '=1+1' },
    ...['Half', 'Rewrote', 'Skipped'].map((student) => ({
      student,
      answers: { a: given(1, 'Luck') },
      comment: '',
    })),
  ];
  expect(simpleGradebookCsv(markedStudents(lesson, teams, marks)).split('\r\n')).toEqual([
    '\uFEFFname,done,mark,outOf,comment',
    'Absent,no,,6,',
    'Half,yes,,6,',
    'Rewrote,yes,,6,',
    'Silent,yes,0,6,',
    'Skipped,no,1,6,',
    "Whole,yes,5,6,'=1+1",
    '',
  ]);
});
