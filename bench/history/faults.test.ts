import { expect, test } from 'vitest';
import { faultRun } from './faults';

/** Trials that zero the header of a frame in the WAL, and that cut the file off within an id. */
const RARE = [225, 800, 497];

test('no fault loses what could be saved, or loses anything in silence', async () => {
  const run = await faultRun([...Array(30).keys(), ...RARE]);
  expect(run).toMatchObject({ needless: [], untold: [], failedStarts: [] });
  expect(run.repairs).toBeGreaterThan(5);
}, 180_000);
