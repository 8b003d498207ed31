import { expect, test } from 'vitest';
import { Patience } from './patience';

/** Whether it kills during this many seconds of silence. An answer or a reload follows. */
function silence(patience, seconds) {
  for (let second = 0; second < seconds; second++) {
    if (!patience.tick()) continue;
    patience.gone();
    return true;
  }
  patience.content();
  return false;
}

function health(patience, seconds) {
  for (let second = 0; second < seconds; second++) silence(patience, 1);
}

test('ten silent seconds are left alone, however often they come', () => {
  const patience = new Patience();
  expect(Array.from({ length: 500 }, () => silence(patience, 10))).not.toContain(true);
});

test('a hang is ended with ten of its thirty seconds left for the reload', () => {
  expect(silence(new Patience(), 20)).toBe(true);
});

test('a machine that is silent for a minute after each load is soon left to it', () => {
  const patience = new Patience();
  const kills = Array.from({ length: 6 }, () => silence(patience, 60));
  expect(kills).toEqual([true, true, false, false, false, false]);
});

test('a hang is always ended, and ten healthy minutes restore the first patience', () => {
  const patience = new Patience();
  for (let hang = 0; hang < 20; hang++) expect(silence(patience, 500)).toBe(true);
  health(patience, 500);
  expect(silence(patience, 20)).toBe(false);
  health(patience, 100);
  expect(silence(patience, 20)).toBe(true);
});

test('reloads slow down in a run of crashes, and are quick again after it', () => {
  const patience = new Patience();
  const waits = Array.from({ length: 7 }, () => patience.gone());
  expect(waits).toEqual([100, 200, 400, 800, 1600, 3000, 3000]);
  health(patience, 30);
  expect(patience.gone()).toBe(100);
});
