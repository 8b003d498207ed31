import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Failure, say } from '../base/commands';

/** An unpacked Electron. */
export interface Runtime {
  folder: string;
  executable: string;
}

/** Somewhere an Electron can be had from. */
export interface RuntimeSource {
  name: string;
  /** Where `install` leaves it. */
  folder: string;
  install(): Promise<void>;
}

export function runtimeIn(folder: string, platform = process.platform): Runtime {
  const names: Partial<Record<NodeJS.Platform, string>> = {
    darwin: 'Electron.app/Contents/MacOS/Electron',
    win32: 'electron.exe',
  };
  return { folder, executable: join(folder, names[platform] ?? 'electron') };
}

/** Takes the chosen folder, or a runtime already installed, or the first source that delivers. */
export async function ensureRuntime(
  sources: RuntimeSource[],
  chosenFolder?: string,
): Promise<Runtime> {
  if (chosenFolder) {
    const chosen = runtimeIn(chosenFolder);
    if (!existsSync(chosen.executable)) {
      throw new Failure(
        `ELECTRON_OVERRIDE_DIST_PATH is set, but there is no ${chosen.executable}.`,
      );
    }
    return announce(chosen, 'ELECTRON_OVERRIDE_DIST_PATH');
  }

  const present = sources.find(({ folder }) => existsSync(runtimeIn(folder).executable));
  if (present) return announce(runtimeIn(present.folder), `${present.name}, already installed`);

  for (const source of sources) {
    say(`Fetching Electron from ${source.name}.`);
    try {
      await source.install();
      return announce(runtimeIn(source.folder), source.name);
    } catch (error) {
      say(`That did not work: ${error instanceof Error ? error.message : String(error)}`);
    }
  }
  throw new Failure(
    'Electron could not be installed. Check the network, or set ELECTRON_MIRROR to a mirror of ' +
      'its releases, or ELECTRON_OVERRIDE_DIST_PATH to a folder that holds one unpacked.',
  );
}

function announce(runtime: Runtime, origin: string): Runtime {
  say(`Using Electron from ${origin}.`);
  return runtime;
}
