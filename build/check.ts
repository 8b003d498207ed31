import { join } from 'node:path';
import { capture, say } from './base/commands';
import { checkCache, tools } from './base/paths';

/** Each checker fills a core and several hundred megabytes. */
const AT_ONCE = 2;

const cached = (name: string): string[] => ['--cache', '--cache-location', join(checkCache, name)];

/** Slowest first, so that the lanes finish together. */
const CHECKS: Record<string, string[]> = {
  'svelte-check': [
    tools.svelteCheck,
    '--workspace',
    'renderer',
    '--tsconfig',
    'tsconfig.json',
    '--config',
    '../svelte.config.js',
    '--fail-on-warnings',
  ],
  eslint: [tools.eslint, '--max-warnings=0', ...cached('eslint')],
  tsc: [tools.tsc, '--incremental', '--tsBuildInfoFile', join(checkCache, 'tsc')],
  knip: [tools.knip, '--no-progress'],
  prettier: [tools.prettier, '--check', '.', ...cached('prettier')],
};

/** Runs every static check, even after one fails, and shows the output of those that did. */
export async function check(): Promise<number> {
  const waiting = Object.entries(CHECKS).values();
  let failed = false;

  async function lane(): Promise<void> {
    for (const [name, args] of waiting) {
      const started = performance.now();
      const { exitCode, output } = await capture([process.execPath, ...args]);
      const seconds = ((performance.now() - started) / 1000).toFixed(1);
      say(`${name} ${exitCode === 0 ? 'passed' : 'FAILED'} in ${seconds} s`);
      if (exitCode !== 0) {
        failed = true;
        console.log(output);
      }
    }
  }

  await Promise.all(Array.from({ length: AT_ONCE }, lane));
  return failed ? 1 : 0;
}
