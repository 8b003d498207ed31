import { expect, test } from 'vitest';
import { isRestart } from './health';
import { statusOf } from './status-file';

const at = (time, day = 2) => +new Date(`2026-06-0${day}T${time}`);
const HOURS = Array(7).fill({ opens: '10:00', closes: '18:00' });
const WELL = {
  hours: HOURS,
  since: at('08:00', 1),
  resting: false,
  hasPin: true,
  backup: { at: at('08:00', 1), failing: false, repaired: false },
  freeBytes: 9e9,
  wall: 'showing',
  voiceless: [],
  printer: 'ready',
  restarts: [],
  touched: at('17:00', 1),
};

function alarms(time, facts = {}, news = {}) {
  const { status, findings } = statusOf(
    { at: at(time), pid: process.pid, facts: { ...WELL, ...facts }, ...news },
    at(time),
  );
  return [status, ...findings.filter(({ level }) => level === 'attention').map(({ code }) => code)];
}

test.each([
  ['backup.failing', { backup: { ...WELL.backup, failing: true } }],
  ['backup.repaired', { backup: { ...WELL.backup, repaired: true } }],
  ['pin.missing', { hasPin: false }],
  ['disk.low', { freeBytes: 1e8 }],
  ['wall.missing', { wall: 'missing' }],
  ['speech.missing', { voiceless: ['vi'] }],
  ['printer.missing', { printer: 'missing' }],
  ['printer.stopped', { printer: 'stopped' }],
  ['printer.failed', { printer: 'failed' }],
  ['restarts.many', { restarts: [at('20:00', 1), at('10:10'), at('10:20')] }],
])('%s needs attention', (code, facts) => {
  expect(alarms('11:00', facts)).toEqual(['attention', code]);
});

test.each(['03:00', '10:05', '18:00', '23:59'])(
  'at %s, what is switched off is no alarm',
  (time) => {
    expect(alarms(time, { wall: 'missing', printer: 'missing' })).toEqual(['ok']);
    expect(alarms(time, {}, { pid: null })).toEqual(['ok']);
  },
);

test('no visitors is an alarm only after hours of being open and running', () => {
  expect(alarms('13:59')).toEqual(['ok']);
  expect(alarms('14:00')).toEqual(['attention', 'visitors.none']);
  expect(alarms('14:00', { touched: at('10:30') })).toEqual(['ok']);
  expect(alarms('14:00', { since: at('13:00') })).toEqual(['ok']);
  expect(alarms('17:00', { hours: null })).toEqual(['ok']);
  const late = Array(7).fill({ opens: '16:00', closes: '02:00' });
  expect(alarms('01:00', { hours: late })).toEqual(['ok']);
});

test('an exhibit that is not serving visitors is down', () => {
  expect(alarms('11:00', {}, { pid: null })).toEqual(['down', 'app.stopped']);
  expect(alarms('03:00', { hours: null }, { pid: null })).toEqual(['down', 'app.stopped']);
  expect(alarms('11:00', { since: null })).toEqual(['down', 'app.desk']);
  expect(alarms('11:00', {}, { at: at('10:50') })).toEqual(['down', 'app.stale']);
  expect(alarms('11:00', {}, { at: at('12:00') })).toEqual(['down', 'app.stale']);
  expect(statusOf(null, 0).status).toBe('down');
});

test('cutting the power for the night is not a restart', () => {
  expect(isRestart(HOURS, at('17:55', 1), at('10:05'))).toBe(false);
  expect(isRestart(null, at('17:55', 1), at('10:05'))).toBe(false);
  expect(isRestart(HOURS, at('11:00'), at('13:00'))).toBe(true);
  expect(isRestart(null, at('11:00'), at('11:02'))).toBe(true);
});
