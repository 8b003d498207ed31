import { posix } from 'node:path';
import type { SystemEnvironment, System } from './system';

function configFolder({ env, home }: SystemEnvironment): string {
  return env.XDG_CONFIG_HOME || posix.join(home, '.config');
}

/** One argument of a desktop entry's Exec line, which is unescaped twice as it is read. */
function quote(argument: string): string {
  return `"${argument
    .replace(/["`$\\]/g, '\\$&')
    .replaceAll('\\', '\\\\')
    .replaceAll('%', '%%')
    .replaceAll('\n', '\\n')}"`;
}

export const linux: System = {
  dataFolder: (host) => posix.join(configFolder(host), 'citizens-chess'),

  filesNamed: (_host, word) => [word],

  drives: ({ env, home }) => {
    const user = env.USER ?? posix.basename(home);
    return [`/media/${user}/*`, `/run/media/${user}/*`, '/mnt/*'];
  },

  loginItem(host, name, { path, args }) {
    // An AppImage runs from a temporary folder, and says where it really is.
    const program = host.env.APPIMAGE ?? path;
    // As the launcher does, because the wall cannot be placed under Wayland.
    const x11 = host.env.DISPLAY ? ['--ozone-platform=x11'] : [];
    const command = [program, ...args, ...x11].map(quote).join(' ');
    return {
      file: posix.join(configFolder(host), 'autostart', 'citizens-chess.desktop'),
      text: `[Desktop Entry]\nType=Application\nName=${name}\nExec=${command}\n`,
    };
  },

  menu: () => null,
  bulkNiceness: 10,
  windowNeedsIcon: true,
  wakeDisplay: ['xset', 's', 'reset', 'dpms', 'force', 'on'],
  kioskSteps: () => [true],
};
