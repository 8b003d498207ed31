import type { Command } from './base/commands';
import { onVirtualScreen, runPlaywright } from './run/launch';
import { requirePrograms } from './setup/host';
import type { Runtime } from './setup/runtime';

const BROWSERS: Record<string, Record<string, string>> = {
  firefox: { 'firefox-esr': 'firefox-esr' },
  webkit: { WebKitWebDriver: 'webkit2gtk-driver' },
  lid: { chromium: 'chromium' },
};

/** It needs no root, has no way out, and is gone with its last process, however that ends. */
const IN_OWN_NETWORK: Command = ['unshare', '--map-root-user', '--net'];

export function testRoom(runtime: Runtime, args: string[]): Promise<number> {
  const named = args.filter((arg) => Object.hasOwn(BROWSERS, arg));
  const runs = named.length > 0 ? named : Object.keys(BROWSERS);
  requirePrograms({
    ip: 'iproute2',
    unshare: 'util-linux',
    'xvfb-run': 'xvfb',
    xauth: 'xauth',
    ...Object.assign({}, ...runs.map((run) => BROWSERS[run])),
  });
  const rest = args.filter((arg) => !named.includes(arg));
  return runPlaywright(
    runtime,
    ['-c', 'e2e/room/playwright.config.ts', '--grep', `@(${runs.join('|')})`, ...rest],
    { CITIZENS_OWN_NETWORK: '1', WAYLAND_DISPLAY: undefined },
    (command) => [...IN_OWN_NETWORK, ...onVirtualScreen(command)],
  );
}
