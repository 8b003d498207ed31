import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SCAN_TIME, Scanner } from './scanner';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());
const wait = (time) => vi.advanceTimersByTime(time);

function question() {
  const page = {
    visited: ['next'],
    speaking: false,
    activeAt: 0,
    answers: () => ['yes', 'no'],
    ring: () => ['yes', 'no', 'next', 'leave'],
    focused: () => page.visited.at(-1),
    focus: (stop) => page.visited.push(stop),
    isSpeaking: () => page.speaking,
    noteActivity: () => (page.activeAt = performance.now()),
    show: () => {},
  };
  const scanner = new Scanner(page);
  scanner.enter('scanning');
  return { page, scanner };
}

test('everything comes round twice, answers first, and then a press only wakes it', () => {
  const { page, scanner } = question();
  wait(SCAN_TIME.first + 7 * SCAN_TIME.dwell);
  expect(page.visited.join(' ')).toBe('next yes no next leave yes no next leave');
  expect(page.activeAt).toBe(performance.now());
  wait(60_000);
  expect([scanner.phase, page.focused()]).toEqual(['resting', 'next']);
  expect(page.activeAt).toBeLessThan(performance.now() - 50_000);
  expect([scanner.picks(), scanner.picks()]).toEqual([false, true]);
});

test('a press that comes just too late picks nothing, and brings the choice back', () => {
  const { page, scanner } = question();
  wait(SCAN_TIME.first + SCAN_TIME.dwell + 100);
  expect([page.focused(), scanner.picks(), page.focused()]).toEqual(['no', false, 'yes']);
  wait(500);
  expect([scanner.picks(), page.focused()]).toEqual([true, 'yes']);
});

test('it waits for speech, and starts afresh when the screen moves the focus', () => {
  const { page } = question();
  wait(SCAN_TIME.first);
  page.speaking = true;
  wait(30_000);
  expect(page.focused()).toBe('yes');
  page.speaking = false;
  page.focus('leave');
  wait(SCAN_TIME.first - 200);
  expect(page.focused()).toBe('leave');
});
