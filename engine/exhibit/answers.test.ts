import { expect, test } from 'vitest';
import { answersOf, chanceOfSplit } from './answers';

const own = (wordings) => ({ kind: 'own', wordings });
const FAIR = { text: 'Fair?', choices: ['Yes', 'No', 'Unsure'] };
const JUSTE = { text: 'Juste ?', choices: ['Oui', 'Non', 'Bof'] };

/** `count` visits that answered so. Each answer is `[question, choice]`. */
const visits = (count, before, after) =>
  Array.from({ length: count }, () => ({
    day: '2026-12-25',
    answers: Object.entries({ before, after })
      .filter(([, answer]) => answer)
      .map(([when, [question, choice]]) => ({ when, question, choice })),
  }));

/** Each group is `[count, before, after]`. */
function changesAmong(...groups) {
  const all = groups.flatMap(([count, before, after]) =>
    visits(count, ['a', before], ['a', after]),
  );
  return answersOf(all, new Map([['a', own({ en: FAIR })]]))[0].choices.map((each) => each.changed);
}

test('the paired test gives the binomial’s two tails, also for tens of thousands', () => {
  expect(chanceOfSplit(0, 0)).toBe(1);
  expect(chanceOfSplit(5, 5)).toBe(1);
  expect(chanceOfSplit(6, 0)).toBeCloseTo(2 / 64, 10);
  expect(chanceOfSplit(2, 8)).toBeCloseTo((2 * (1 + 10 + 45)) / 1024, 10);
  // 1.96 standard deviations, with half a count for continuity.
  expect(chanceOfSplit(20_197, 19_804)).toBeCloseTo(0.05, 3);
});

test('a change is stated only with enough pairs, and only if the test bears it', () => {
  expect(changesAmong([29, 1, 0])).toEqual([false, false, false]);
  expect(changesAmong([30, 1, 0])).toEqual([true, true, false]);
  // Six to none would pass at 5%, but not at its third.
  expect(changesAmong([6, 1, 0], [40, 2, 2])).toEqual([false, false, false]);
  expect(changesAmong([7, 1, 0], [40, 2, 2])).toEqual([true, true, false]);
  expect(changesAmong([5050, 1, 0], [4950, 0, 1])).toEqual([false, false, false]);
});

test('those who answered once are counted, and kept out of the comparison', () => {
  const all = [
    ...visits(90, ['a', 1]),
    ...visits(50, undefined, ['a', 0]),
    ...visits(40, ['a', 2], ['a', 2]),
  ];
  expect(answersOf(all, new Map([['a', own({ en: FAIR })]]))).toMatchObject([
    {
      pairs: 40,
      onlyBefore: 90,
      onlyAfter: 50,
      choices: [0, 0, 40].map((count) => ({ before: count, after: count, changed: false })),
    },
  ]);
});

test('a new translation joins a question’s count, and any edit starts another', () => {
  const asked = new Map([
    ['first', own({ en: FAIR })],
    ['translated', own({ en: FAIR, fr: JUSTE })],
    ['edited', own({ en: FAIR, fr: { ...JUSTE, text: 'Injuste ?' } })],
    ['swapped', own({ en: { ...FAIR, choices: FAIR.choices.toReversed() } })],
    ['unanswered', own({ de: FAIR })],
    ['en', { kind: 'usual', wordings: { en: FAIR } }],
    ['fr', { kind: 'usual', wordings: { fr: JUSTE } }],
    ['reworded', { kind: 'reworded', wordings: { fr: JUSTE } }],
  ]);
  const all = [
    ...['first', 'translated', 'edited', 'swapped'].flatMap((id) => visits(1, [id, 0], [id, 1])),
    ...visits(1, ['en', 0], ['fr', 1]),
    ...visits(1, ['en', 0], ['reworded', 1]),
  ];
  expect(answersOf(all, asked).map(({ kind, pairs }) => `${kind} ${pairs}`)).toEqual([
    ...['usual 1', 'reworded 0'],
    ...['own 2', 'own 1', 'own 1'],
  ]);
});
