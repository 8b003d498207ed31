import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { hoursSchema } from '../../engine/exhibit/hours';
import { isOpen, nextOpening } from './opening-hours';

beforeAll(() => vi.stubEnv('TZ', 'Europe/Berlin'));
afterAll(() => vi.unstubAllEnvs());

const day = { opens: '10:00', closes: '18:00' };
/** Closed on Monday, and open until three on Saturday night. */
const WEEK = [null, day, day, day, day, { opens: '10:00', closes: '03:00' }, day];

test.each([
  ['2026-06-01T12:00+02:00', false, 'a closed day'],
  ['2026-06-02T09:59+02:00', false, 'before opening'],
  ['2026-06-02T10:00+02:00', true, 'at opening'],
  ['2026-06-02T18:00+02:00', false, 'at closing'],
  ['2026-06-06T01:00+02:00', false, 'the night before a late one'],
  ['2026-06-07T02:59+02:00', true, 'past midnight'],
  ['2026-06-07T03:00+02:00', false, 'after a late night'],
  ['2026-03-29T01:59+01:00', true, 'before the clocks go forward'],
  ['2026-03-29T03:00+02:00', false, 'after they have'],
  ['2026-03-29T10:00+02:00', true, 'the morning after'],
  ['2026-10-25T02:30+01:00', true, 'in the hour that comes twice'],
  ['2026-10-25T09:30+01:00', false, 'the morning after the clocks go back'],
])('at %s, open is %s: %s', (time, open) => {
  expect(isOpen(WEEK, Date.parse(time))).toBe(open);
});

test('Sunday night runs into a closed Monday, and equal times are a whole day', () => {
  const hours = [...Array(6).fill(null), { opens: '20:00', closes: '20:00' }];
  expect(isOpen(hours, Date.parse('2026-06-01T19:59+02:00'))).toBe(true);
  expect(nextOpening(hours, Date.parse('2026-05-31T20:00+02:00'))).toBe(
    Date.parse('2026-06-07T20:00+02:00'),
  );
});

test('no hours is always open, and no open day is never', () => {
  expect(isOpen(null, 0)).toBe(true);
  expect(isOpen(Array(7).fill(null), 0)).toBe(false);
  expect(nextOpening(Array(7).fill(null), 0)).toBeUndefined();
});

test('a short week or an impossible time is refused', () => {
  expect(hoursSchema.safeParse(WEEK.slice(1)).success).toBe(false);
  expect(hoursSchema.safeParse(WEEK.with(0, { ...day, closes: '25:00' })).success).toBe(false);
});
