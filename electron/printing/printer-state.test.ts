import { expect, test } from 'vitest';
import { isSilent, stateOf } from './printer-state';

test.each([
  [{}, 'ready'],
  [{ 'printer-state': '3', 'printer-state-reasons': 'toner-low-warning' }, 'ready'],
  [{ 'printer-state-reasons': 'media-empty-warning' }, 'ready'],
  [{ 'printer-state': '5' }, 'stopped'],
  [{ 'printer-is-accepting-jobs': 'false' }, 'stopped'],
  [{ 'printer-state-reasons': 'none,media-jam' }, 'stopped'],
  [{ 'printer-state-reasons': 'media-jam-warning' }, 'stopped'],
  [{ 'printer-state-reasons': 'door-open-error' }, 'stopped'],
  [{ 'printer-state-reasons': 'offline-report' }, 'stopped'],
])('a printer that says %j is %s', (options, state) => {
  expect(stateOf({ name: 'Cards', options })).toBe(state);
});

test('a printer that would ask for a file name is not offered', () => {
  const names = ['Microsoft Print to PDF', 'Fax', 'Brother Fax 2840'];
  expect(names.map((name) => isSilent({ name, options: {} }))).toEqual([false, false, true]);
});
