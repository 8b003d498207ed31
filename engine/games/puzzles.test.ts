import { expect, test } from 'vitest';
import { BUILT_IN, DEFAULT_SCENARIO } from '../citizens/scenarios';
import { attempt, bartlebyPuzzles, lifePuzzles, positionOf } from './puzzles';

const usual = BUILT_IN[DEFAULT_SCENARIO];
const ALL = [
  ...lifePuzzles(usual),
  ...['die', 'coin'].flatMap((chance) => bartlebyPuzzles({ chance, strikeInPlace: true }).slice(4)),
];
const named = (name) => ALL.find((each) => each.name === name);
const names = (puzzles) => puzzles.map(({ name }) => name);

test.each(ALL)(
  '$name takes every legal try, and is solved by the moves that it asks for',
  (puzzle) => {
    const { legal } = positionOf(puzzle);
    const right = legal.filter((move) => attempt(puzzle, move).solved);
    const asked = {
      king: legal,
      escape: legal,
      refused: legal.filter((move) => move.startsWith('c2')),
    };
    expect(right).toEqual(asked[puzzle.name] ?? [puzzle.solution]);
    expect(right).toContain(puzzle.solution);
  },
);

test('each board shows what its sentence says', () => {
  expect(positionOf(named('escape')).frame.check).toBe(true);
  const [, trapped, next] = attempt(named('keep'), 'g1h1').frames;
  expect([trapped.check, next.round]).toEqual([true, 2]);
  expect(next.fen.split(' ')[0].replace(/[^A-Z]/g, '')).toBe('NK');
  expect(attempt(named('refused'), 'c2c6').frames.at(-1).refusing).toEqual(['c2']);
});

test('a rule that a session lacks is not taught', () => {
  expect(names(lifePuzzles({ ...usual, capturesFromRound: null }))).not.toContain('keep');
  expect(names(bartlebyPuzzles({ chance: 'die', strikeInPlace: false }))).not.toContain('strike');
});
