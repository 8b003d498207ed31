import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { anyOf, luckOf } from '../../../engine/players/luck';
import { inScratchFolder } from '../../base/scratch';
import { Journal } from './journal';
import { verdict } from './sequential';
import { shareAt, Tally } from './tally';

test('a journal goes on from its last whole line', () =>
  inScratchFolder(async (folder) => {
    await new Journal('match', folder).at(0, () => 'first');
    appendFileSync(join(folder, 'match.jsonl'), '"sec');
    const resumed = new Journal('match', folder);
    expect(await resumed.at(0, () => expect.unreachable('it was played again'))).toBe('first');
    await resumed.at(1, () => 'second');
    expect(new Journal('match', folder).entries).toEqual(['first', 'second']);
  }));

test.each([
  [0, 'reject'],
  [80, 'keep'],
])('a true gain of %i Elo gets "%s" about 95 times in 100', (elo, right) => {
  const verdicts = Array.from({ length: 300 }, (_, seed) => {
    const tally = new Tally();
    while (verdict(tally, 80) === null)
      tally.add(+(anyOf(1000, luckOf(seed, tally.games)) < 1000 * shareAt(elo)));
    return verdict(tally, 80);
  });
  expect(verdicts.filter((each) => each === right).length).toBeGreaterThan(270);
});
