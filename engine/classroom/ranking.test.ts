import { expect, test } from 'vitest';
import { anyOf, luckOf } from '../players/luck';
import { livesToRank, rank } from './ranking';

const living = (lives, won, finished = true) => ({
  results: Array.from({ length: lives }, (_, life) => Number(won(life))).join(''),
  finished,
});
const winning = (from, to) => living(400, (life) => life >= from && life < to);

test('policies within the noise tie, and the rest are ranked', () => {
  expect(rank([winning(0, 80), winning(0, 200), winning(30, 234), winning(0, 100)]).places).toEqual(
    [
      { index: 2, share: 0.51, best: 1, worst: 2 },
      { index: 1, share: 0.5, best: 1, worst: 2 },
      { index: 3, share: 0.25, best: 3, worst: 3 },
      { index: 0, share: 0.2, best: 4, worst: 4 },
    ],
  );
  // The first clearly beats the last, and the one between is too close to either.
  expect(rank([winning(0, 210), winning(100, 305), winning(0, 200)]).places).toMatchObject([
    { index: 0, best: 1, worst: 2 },
    { index: 1, best: 1, worst: 3 },
    { index: 2, best: 2, worst: 3 },
  ]);
});

test('a ranking waits for every policy, and compares those of unequal length where both have lived', () => {
  // The first starts badly and ends well.
  const after = (finished) =>
    rank([
      living(2000, (life) => life % 4 === 0 || (life >= 700 && life % 8 === 1)),
      living(700, (life) => life % 4 === 0, finished),
    ]);
  expect(after(false)).toBeNull();
  const tied = { best: 1, worst: 2 };
  expect(after(true)).toMatchObject({ lives: 700, places: [tied, tied] });
});

test('no policy is placed below one whose figure is the same or lower', () => {
  const early = (life) => life < 700 && life % 2 === 0;
  for (const pair of [
    // 50 in 100, against one that trails it for 700 lives and ends at 65.
    [living(700, early), living(2000, (life) => life >= 700)],
    // Both read 20 in 100, though one wins every life that the other does, and 16 more.
    [living(2000, (life) => life < 392), living(2000, (life) => life < 408)],
  ])
    expect(rank(pair).places).toMatchObject(Array(2).fill({ best: 1, worst: 2 }));
});

test('among eight equal policies, 19 rankings in 20 put no team below another', () => {
  const misleading = Array.from({ length: 200 }, (_, lesson) =>
    rank(
      Array.from({ length: 8 }, (_, policy) =>
        living(livesToRank(8), (life) => anyOf(3, luckOf(8 * lesson + policy, life)) === 0),
      ),
    ),
  ).filter(({ places }) => places.some(({ best }) => best > 1));
  expect(misleading.length).toBeLessThanOrEqual(10);
});
