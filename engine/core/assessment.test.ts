import { expect, test } from 'vitest';
import { largestSteps } from './assessment';

test('turning points are the largest steps in the order they came, and never crowd out a mistake', () => {
  const swings = Array.from({ length: 12 }, (_, index) => (index % 2 ? 51 + index : 49 - index));
  const mistake = { event: 0, move: 'a2a3', better: 'e2e4', cost: 6 };
  const points = largestSteps({ chances: [50, ...swings], mistakes: [mistake] }, [2]);
  expect(points.map(({ event }) => event)).toEqual([0, 2, 4, 5, 6, 7, 8, 9, 10, 11]);
  expect(points[0]).toEqual({ event: 0, change: -1, mistake });
});

test('steps too small to measure are no turning points', () => {
  expect(largestSteps({ chances: [20, 22, 19.5, 20], mistakes: [] })).toEqual([]);
});
