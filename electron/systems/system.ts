import type { LoginItemSettings, MenuItemConstructorOptions } from 'electron';

/** All that a decision may know of the machine, so that each can be tested on any other. */
export interface SystemEnvironment {
  env: Record<string, string | undefined>;
  home: string;
  exists(path: string): boolean;
  namesIn(folder: string): string[];
}

interface Launch {
  path: string;
  args: string[];
}

type LoginReport = Partial<
  Pick<LoginItemSettings, 'openAtLogin' | 'executableWillLaunchAtLogin' | 'status'>
>;

/** A file that we write, or an entry that the system keeps and reports on. */
export type LoginItem =
  { file: string; text: string } | { entry: Partial<Launch>; holds(report: LoginReport): boolean };

/** What differs between operating systems. */
export interface System {
  dataFolder(host: SystemEnvironment): string;
  /** The files that one word on the command line stands for. */
  filesNamed(host: SystemEnvironment, word: string): string[];
  /** Where a USB stick may appear. A last `*` stands for every folder in one. */
  drives(host: SystemEnvironment): string[];
  loginItem(host: SystemEnvironment, name: string, launch: Launch): LoginItem;
  menu(locked: boolean): MenuItemConstructorOptions[] | null;
  /** Whether a window has no icon until it is given one. */
  windowNeedsIcon: boolean;
  /** How far below the window bulk threads run. Only on Linux is niceness a thread's own. */
  bulkNiceness: number;
  /** A command that wakes a sleeping display. */
  wakeDisplay: string[];
  /** The values to give `setKiosk` in turn, to fill the screen again. */
  kioskSteps(window: { kiosk: boolean; fullScreen: boolean }): boolean[];
}
