import { join } from 'node:path';
import { run } from './base/commands';
import { callerFolder, root, tools } from './base/paths';
import { runBenchmarks } from './bench';
import { bundle, bundleIfStale } from './bundle';
import { check } from './check';
import { testInstalls } from './install-test/prepare';
import { testWithOrca } from './orca';
import { makePackages } from './package/packages';
import { testRoom } from './room';
import { openApp, runOnElectronNode, runPlaywright } from './run/launch';
import { photographScreens } from './screens';
import { requirePrograms } from './setup/host';
import { setUp } from './setup/setup';
import { testUnderWine } from './wine';

/** Takes the arguments after `--` and gives an exit code. */
type Task = (args: string[]) => Promise<number>;

/** Each task has a script of the same name in package.json: `node build/run.mjs NAME`. */
export const tasks: Record<string, Task> = {
  async start(args) {
    const runtime = await setUp();
    await bundleIfStale();
    return openApp(runtime, args);
  },

  // Not "build": given a script of that name, `npm install -g` of a git URL leaves a dangling link.
  async bundle() {
    await bundle();
    return 0;
  },

  async package(args) {
    const runtime = await setUp();
    await bundleIfStale();
    return makePackages(runtime, args);
  },

  async cli(args) {
    const runtime = await setUp();
    await bundleIfStale();
    return runOnElectronNode(runtime, [join(root, 'out/main/cli.js'), ...args], callerFolder);
  },

  async test() {
    await setUp({ needsScreen: true, needsBrowser: true });
    const steps = {
      check: [],
      'test:unit': [],
      'test:e2e': ['--grep-invert', '@long', '--retries=1'],
    };
    for (const [name, args] of Object.entries(steps)) {
      const exitCode = await tasks[name](args);
      if (exitCode !== 0) return exitCode;
    }
    return 0;
  },

  check,

  async 'test:unit'(args) {
    return runOnElectronNode(await setUp(), [tools.vitest, 'run', ...args]);
  },

  async 'test:e2e'(args) {
    const runtime = await setUp({ needsScreen: true, needsBrowser: true });
    await bundleIfStale();
    return runPlaywright(runtime, args);
  },

  async 'test:tour'(args) {
    const runtime = await setUp({ needsScreen: true });
    await bundleIfStale();
    return runPlaywright(runtime, ['tour.spec', ...args], { CITIZENS_FULL_TOUR: '1' });
  },

  async screens(args) {
    const runtime = await setUp({ needsScreen: true });
    await bundleIfStale();
    return photographScreens(runtime, args);
  },

  async 'test:install'(args) {
    return testInstalls(await setUp({ needsScreen: true }), args);
  },

  async 'test:windows'(args) {
    const runtime = await setUp();
    await bundleIfStale();
    return testUnderWine(runtime, args);
  },

  async 'test:orca'(args) {
    const runtime = await setUp();
    await bundleIfStale();
    return testWithOrca(runtime, args);
  },

  async 'test:room'(args) {
    const runtime = await setUp();
    await bundleIfStale();
    return testRoom(runtime, args);
  },

  async 'test:speech'(args) {
    requirePrograms({
      'speech-dispatcher': 'speech-dispatcher speech-dispatcher-espeak-ng libspeechd2',
    });
    const runtime = await setUp({ needsScreen: true });
    await bundleIfStale();
    return runPlaywright(runtime, ['-c', 'e2e/speech/playwright.config.ts', ...args]);
  },

  soak: (args) => tasks.bench(['soak', ...args]),

  async bench(args) {
    const runtime = await setUp({ needsScreen: true, needsBrowser: args.includes('room') });
    await bundleIfStale();
    return runBenchmarks(runtime, args);
  },

  format(paths) {
    const targets = paths.length > 0 ? paths : ['.'];
    return run([process.execPath, tools.prettier, '--write', '--log-level=warn', ...targets]);
  },
};
