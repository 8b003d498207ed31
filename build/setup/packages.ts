export const MANAGERS = ['apt-get', 'dnf', 'pacman'] as const;
export type Manager = (typeof MANAGERS)[number];

/** A library or program, and the package that holds it under each package manager. */
export interface Requirement extends Record<Manager, string> {
  file: string;
  /** Debian 13 and Ubuntu 24.04 added `t64` to the name when time became 64 bits wide. */
  renamedT64?: boolean;
}

const LIBRARIES: Requirement[] = [
  { file: 'libgtk-3.so.0', 'apt-get': 'libgtk-3-0', dnf: 'gtk3', pacman: 'gtk3', renamedT64: true },
  { file: 'libnss3.so', 'apt-get': 'libnss3', dnf: 'nss', pacman: 'nss' },
  {
    file: 'libasound.so.2',
    'apt-get': 'libasound2',
    dnf: 'alsa-lib',
    pacman: 'alsa-lib',
    renamedT64: true,
  },
  { file: 'libgbm.so.1', 'apt-get': 'libgbm1', dnf: 'mesa-libgbm', pacman: 'mesa' },
];

const VIRTUAL_SCREEN_PROGRAMS: Requirement[] = [
  { file: 'xvfb-run', 'apt-get': 'xvfb', dnf: 'xorg-x11-server-Xvfb', pacman: 'xorg-server-xvfb' },
  { file: 'xauth', 'apt-get': 'xauth', dnf: 'xorg-x11-xauth', pacman: 'xorg-xauth' },
];

/** The room's tests drive it as a student's browser. */
const BROWSER: Requirement = {
  file: 'chromium',
  'apt-get': 'chromium',
  dnf: 'chromium',
  pacman: 'chromium',
};
/** Any of these will do. The last is Google's, which hosted runners have. */
const BROWSER_PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome'];

export interface Needs {
  virtualScreen: boolean;
  browser?: boolean;
}

export interface Inventory {
  hasLibrary(file: string): boolean;
  hasProgram(file: string): boolean;
}

export function missingRequirements(
  inventory: Inventory,
  { virtualScreen, browser }: Needs,
): Requirement[] {
  const programs = virtualScreen ? VIRTUAL_SCREEN_PROGRAMS : [];
  return [
    ...LIBRARIES.filter(({ file }) => !inventory.hasLibrary(file)),
    ...programs.filter(({ file }) => !inventory.hasProgram(file)),
    ...(browser && !BROWSER_PROGRAMS.some(inventory.hasProgram) ? [BROWSER] : []),
  ];
}

/**
 * The renaming shipped with glibc 2.39. That version tells it for every derivative of Debian, and
 * even before the package lists have been fetched.
 */
export function usesT64Names(glibcVersion: string): boolean {
  return Number(/\b2\.(\d+)/.exec(glibcVersion)?.[1]) >= 39;
}

/** The commands that install the requirements, to be run in order as root. */
export function installCommands(
  missing: Requirement[],
  manager: Manager,
  t64: boolean,
): [Manager, ...string[]][] {
  switch (manager) {
    case 'apt-get': {
      const names = missing.map((item) => item[manager] + (t64 && item.renamedT64 ? 't64' : ''));
      return [
        [manager, 'update'],
        [manager, 'install', '-y', '--no-install-recommends', ...names],
      ];
    }
    case 'dnf':
      return [[manager, 'install', '-y', ...missing.map((item) => item[manager])]];
    case 'pacman':
      return [[manager, '-S', '--needed', ...missing.map((item) => item[manager])]];
  }
}

export function installAdvice(
  missing: Requirement[],
  manager: Manager | undefined,
  t64: boolean,
): string {
  const problem = `This system lacks ${missing.map(({ file }) => file).join(', ')}.`;
  if (!manager) return `${problem} Install what is missing with its package manager.`;
  const commands = installCommands(missing, manager, t64).map((words) => `sudo ${words.join(' ')}`);
  return `${problem} Run:\n  ${commands.join(' && ')}`;
}
