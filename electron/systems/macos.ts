import { posix } from 'node:path';
import type { System } from './system';

export const macos: System = {
  dataFolder: ({ home }) => posix.join(home, 'Library', 'Application Support', 'citizens-chess'),

  filesNamed: (_host, word) => [word],

  drives: () => ['/Volumes/*'],

  // It takes no arguments, and for an app that is not notarised it can fail without a word.
  loginItem: () => ({ entry: {}, holds: ({ status }) => status === 'enabled' }),

  // Copy, paste and quit go through the menu. Null would leave it in place, so it is emptied.
  menu: (locked) =>
    locked ? [] : [{ role: 'appMenu' }, { role: 'editMenu' }, { role: 'windowMenu' }],

  bulkNiceness: 0,
  windowNeedsIcon: false,

  wakeDisplay: ['caffeinate', '-u', '-t', '2'],

  // A window that has left full screen still counts as a kiosk, so asking again does nothing.
  kioskSteps: ({ kiosk, fullScreen }) => (kiosk && !fullScreen ? [false, true] : [true]),
};
