import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isRoot } from './host';

const NAMESPACE_RESTRICTION = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
const SETUID = 0o4000;

/** Ubuntu 24.04 denies Chromium its usual sandbox, and the other needs a helper owned by root. */
export function sandboxAdvice(runtimeFolder: string): string | undefined {
  const helper = join(runtimeFolder, 'chrome-sandbox');
  if (isRoot() || !existsSync(NAMESPACE_RESTRICTION) || !existsSync(helper)) return undefined;
  const restricted = readFileSync(NAMESPACE_RESTRICTION, 'utf8').trim() === '1';
  if (!restricted || statSync(helper).mode & SETUID) return undefined;
  return `If Electron could not start its sandbox, run:\n  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`;
}
