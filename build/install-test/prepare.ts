import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { name } from '../../package.json';
import { capture, Failure, runStep, type Command } from '../base/commands';
import { root } from '../base/paths';
import { runPlaywright } from '../run/launch';
import { hasProgram, isRoot } from '../setup/host';
import type { Runtime } from '../setup/runtime';

const USER = 'citizens-chess-test';

/** Packages two versions of this tree, then tries each way of installing them. */
export async function testInstalls(runtime: Runtime, args: string[]): Promise<number> {
  if (!isRoot() || !hasProgram('dpkg')) {
    throw new Failure('This installs a .deb and adds a user: run it as root on Debian or Ubuntu.');
  }
  if ((await capture(['dpkg', '--status', name])).exitCode === 0) {
    throw new Failure(`This would replace and remove the installed ${name}. Remove that first.`);
  }
  const stage = mkdtempSync(join(tmpdir(), 'citizens-install-'));
  chmodSync(stage, 0o755);
  try {
    await stagePackages(runtime, stage);
    await runStep(['useradd', '--no-create-home', '--home-dir', join(stage, 'home'), USER]);
    try {
      return await runPlaywright(runtime, ['--config', 'e2e/install', ...args], {
        CITIZENS_STAGE: stage,
        CITIZENS_USER: USER,
      });
    } finally {
      await capture(['dpkg', '--purge', name]);
      await runStep(['userdel', '--force', USER]);
    }
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}

/** Leaves VERSION.deb, VERSION.tgz and a tag in repository.git for each version, and no checkout. */
async function stagePackages(runtime: Runtime, stage: string): Promise<void> {
  const checkout = join(stage, 'checkout');
  const env = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: runtime.folder };
  const inCheckout = (...command: Command): Promise<void> =>
    runStep(command, { cwd: checkout, env });
  const git = (...args: string[]): Promise<void> =>
    inCheckout('git', '-c', 'user.name=Test', '-c', 'user.email=test@example.org', ...args);

  copyTree(checkout);
  await git('init', '--quiet', '--initial-branch=main');
  for (const version of ['1.0.0', '1.0.1']) {
    await inCheckout('npm', 'version', '--no-git-tag-version', '--allow-same-version', version);
    await git('add', '--all');
    await git('commit', '--quiet', '--allow-empty', '--message', version);
    await git('tag', version);
    await inCheckout('npm', 'pack', '--silent');
    renameSync(join(checkout, `${name}-${version}.tgz`), join(stage, `${version}.tgz`));
    await inCheckout('npm', 'run', 'package', '--', '--fast');
    const dist = join(checkout, 'dist');
    const [deb] = readdirSync(dist).filter((file) => file.endsWith('.deb'));
    renameSync(join(dist, deb), join(stage, `${version}.deb`));
  }
  await git('clone', '--quiet', '--bare', '.', join(stage, 'repository.git'));
  rmSync(checkout, { recursive: true });
}

/** Not a clone, so that changes are tested before they are committed. */
function copyTree(to: string): void {
  mkdirSync(to);
  const listing = execFileSync(
    'git',
    ['ls-files', '-z', '--cached', '--others', '--exclude-standard'],
    { cwd: root, encoding: 'utf8' },
  );
  for (const file of listing.split('\0')) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(to, file));
  }
}
