import { expect, test } from 'vitest';
import { faultRun } from './faults';

/** Trials that zero a frame's header, cut the file off within an id, and cut the WAL short. */
const RARE = [35, 382, 907, 32];

test('no fault loses what could be saved, or loses anything in silence', async () => {
  const run = await faultRun([...Array(30).keys(), ...RARE]);
  expect(run).toMatchObject({ needless: [], untold: [], failedStarts: [] });
  expect(run.repairs).toBeGreaterThan(5);
}, 180_000);
