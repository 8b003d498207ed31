import { expect, test } from 'vitest';
import { beginPause, heeding, newPause } from './giving-way';

test('a thread waits out each pause, which further presses do not prolong', () => {
  const pause = newPause();
  const heed = heeding(pause);
  for (let round = 0; round < 2; round++) {
    const began = 1000 * process.uptime();
    beginPause(pause);
    heed();
    expect(1000 * process.uptime() - began).toBeGreaterThan(45);
    while (1000 * process.uptime() <= pause[0]);
  }
  const end = (pause[0] += 60_000);
  beginPause(pause);
  expect(pause[0]).toBe(end);
});
