import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { app } from 'electron';

/** One argument of a desktop entry's Exec line, which is unescaped twice as it is read. */
function quote(argument: string): string {
  return `"${argument
    .replace(/["`$\\]/g, '\\$&')
    .replaceAll('\\', '\\\\')
    .replaceAll('%', '%%')
    .replaceAll('\n', '\\n')}"`;
}

/** Has the system open the exhibit, on this data, when the user logs in. */
export function setStartAtLogin(wanted: boolean, dataDir: string): void {
  // An AppImage and a portable build run from a temporary folder, and say where they really are.
  const path = process.env.APPIMAGE ?? process.env.PORTABLE_EXECUTABLE_FILE ?? process.execPath;
  const args = [
    ...(process.defaultApp ? [app.getAppPath()] : []),
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...['--kiosk', '--data-dir', dataDir],
  ];
  if (process.platform !== 'linux') {
    return app.setLoginItemSettings({
      openAtLogin: wanted,
      path,
      args: args.map((arg) => `"${arg}"`),
    });
  }
  const entry = join(
    process.env.XDG_CONFIG_HOME || join(homedir(), '.config'),
    'autostart',
    'citizens-chess.desktop',
  );
  if (!wanted) return rmSync(entry, { force: true });
  mkdirSync(dirname(entry), { recursive: true });
  const lines = [
    '[Desktop Entry]',
    'Type=Application',
    `Name=${app.name}`,
    `Exec=${[path, ...args].map(quote).join(' ')}`,
  ];
  writeFileSync(entry, `${lines.join('\n')}\n`, { flush: true });
}
