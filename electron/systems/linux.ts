import { posix } from 'node:path';
import type { Host, System } from './system';

function configFolder({ env, home }: Host): string {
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

  loginItem(host, name, { path, args }) {
    // An AppImage runs from a temporary folder, and says where it really is.
    const command = [host.env.APPIMAGE ?? path, ...args].map(quote).join(' ');
    return {
      file: posix.join(configFolder(host), 'autostart', 'citizens-chess.desktop'),
      text: `[Desktop Entry]\nType=Application\nName=${name}\nExec=${command}\n`,
    };
  },

  menu: () => null,
  windowNeedsIcon: true,
  kioskSteps: () => [true],
};
