import { spawnSync } from 'node:child_process';
import { Failure, runStep, say, type Command } from '../base/commands';
import { hasProgram, isRoot } from './host';
import {
  installAdvice,
  installCommands,
  MANAGERS,
  missingRequirements,
  usesT64Names,
  type Inventory,
  type Needs,
} from './packages';

/** Only Linux lacks anything: on Windows and macOS, Electron brings all it needs. */
export async function ensureSystemPackages(needs: Needs): Promise<void> {
  if (process.platform !== 'linux') return;
  const missing = missingRequirements(takeInventory(), needs);
  if (missing.length === 0) return;

  const manager = MANAGERS.find(hasProgram);
  const t64 = usesT64Names(outputOf(['getconf', 'GNU_LIBC_VERSION']));
  if (manager !== 'apt-get' || !isRoot()) throw new Failure(installAdvice(missing, manager, t64));

  say(`Installing system packages for ${missing.map(({ file }) => file).join(', ')}.`);
  for (const command of installCommands(missing, manager, t64)) {
    await runStep(command, { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  }
}

function takeInventory(): Inventory {
  // By its full path, because Debian keeps /sbin off an ordinary user's PATH.
  const libraries = outputOf(['/sbin/ldconfig', '-p']);
  // A system with no linker cache, such as NixOS, gets the benefit of the doubt.
  return { hasLibrary: (file) => libraries === '' || libraries.includes(`\t${file} `), hasProgram };
}

function outputOf([program, ...args]: Command): string {
  return spawnSync(program, args, { encoding: 'utf8' }).stdout ?? '';
}
