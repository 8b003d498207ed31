import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onVirtualScreen, runPlaywright } from './run/launch';
import { requirePrograms } from './setup/host';
import type { Runtime } from './setup/runtime';

/** On a screen, a session bus and a home of its own, so that it neither hears nor changes the desktop. */
export async function testWithOrca(runtime: Runtime, args: string[]): Promise<number> {
  requirePrograms({
    orca: 'orca at-spi2-core',
    xdotool: 'xdotool',
    'dbus-run-session': 'dbus',
    'xvfb-run': 'xvfb',
    xauth: 'xauth',
  });
  const home = mkdtempSync(join(tmpdir(), 'citizens-orca-'));
  const env = {
    XDG_RUNTIME_DIR: home,
    XDG_CONFIG_HOME: join(home, 'config'),
    XDG_DATA_HOME: join(home, 'data'),
    XDG_CACHE_HOME: join(home, 'cache'),
    XDG_SESSION_TYPE: 'x11',
    GSETTINGS_BACKEND: 'memory',
    WAYLAND_DISPLAY: undefined,
    AT_SPI_BUS_ADDRESS: undefined,
    NO_AT_BRIDGE: undefined,
    LANGUAGE: 'en',
    LC_ALL: 'C.UTF-8',
  };
  try {
    return await runPlaywright(
      runtime,
      ['-c', 'e2e/orca/playwright.config.ts', ...args],
      env,
      (command) => onVirtualScreen(['dbus-run-session', '--', ...command]),
    );
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
