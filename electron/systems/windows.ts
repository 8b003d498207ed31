import { win32 } from 'node:path';
import type { System } from './system';

export const windows: System = {
  dataFolder({ env, home, exists }) {
    const under = (base: string | undefined, usual: string): string =>
      win32.join(base || win32.join(home, 'AppData', usual), 'citizens-chess');
    // Release 0.1.0 used the roaming folder, which may be a share, where WAL is not supported.
    const roaming = under(env.APPDATA, 'Roaming');
    return exists(roaming) ? roaming : win32.join(under(env.LOCALAPPDATA, 'Local'), 'Data');
  },

  // The shells here leave `*` and `?` to the program. No file's own name can hold either.
  filesNamed({ exists, namesIn }, word) {
    const [folder, pattern] = [win32.dirname(word), win32.basename(word)];
    if (!/[*?]/.test(pattern) || !exists(folder)) return [word];
    const source = pattern
      .replace(/[$()+.[\]^{|}]/g, '\\$&')
      .replaceAll('*', '.*')
      .replaceAll('?', '.');
    const matching = new RegExp(`^${source}$`, 'iu');
    const names = namesIn(folder).filter((name) => matching.test(name));
    return names.length > 0 ? names.sort().map((name) => win32.join(folder, name)) : [word];
  },

  drives: () => Array.from('CDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `${letter}:\\`),

  loginItem: ({ env }, _name, { path, args }) => ({
    // Electron quotes the arguments, but looks the path up as a command line, which ends at a space.
    // A portable build runs from a temporary folder.
    entry: { path: `"${env.PORTABLE_EXECUTABLE_FILE ?? path}"`, args },
    // The second is false for an entry that was switched off in Task Manager.
    holds: (report) => report.openAtLogin === true && report.executableWillLaunchAtLogin === true,
  }),

  menu: () => null,
  bulkNiceness: 0,
  windowNeedsIcon: false,
  // 2 is ES_DISPLAY_REQUIRED.
  wakeDisplay: [
    'powershell',
    '-NoProfile',
    '-Command',
    `(Add-Type -PassThru -Name Display -MemberDefinition '[DllImport("kernel32")] public static extern uint SetThreadExecutionState(uint flags);')::SetThreadExecutionState(2)`,
  ],
  kioskSteps: () => [true],
};
