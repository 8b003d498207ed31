import type { RoomView } from '../../engine/classroom/room';
import type { WallView } from '../../engine/exhibit/wall-view';
import type { Settings } from '../../engine/exhibit/settings';
import type { Failure } from '../base/failure';
import type { Rank } from '../base/rank';
import type { FileRequest } from '../exhibit/file-picker';
import type { Job } from '../jobs/kinds';
import type { Results } from '../simulation/series';

export interface FolderState {
  /** Null until a class folder is chosen. */
  path: string | null;
  present: boolean;
  /** The one that it hands out. */
  lesson: { id: string; title: string; group: string } | null;
  /** That lesson was signed with a key that this machine does not hold. */
  foreign: boolean;
  /** Whether work done here has yet to reach it. */
  waiting: boolean;
  /** How many of its files could not be read, and the names of those that are not their team's own. */
  failed: number;
  refused: string[];
  trouble: Failure | null;
}

export interface MissedBackup {
  failure: Failure;
  folder: string;
  /** When the latest one that is there was made. */
  latest: number | null;
}

/** What the main process can tell a window unasked, by topic. */
export interface Broadcasts {
  settings: Settings;
  /** The life being played, as far as its player has seen it. */
  wall: WallView | null;
  /** The exhibit has gone to rest outside its hours, or has woken. */
  resting: boolean;
  /** The database has been found damaged, or has been repaired. */
  damage: null;
  /** After each automatic backup: null if it was made. */
  missedBackup: MissedBackup | null;
  /** Erasing has moved on. `dismissed`: the team at work here was among those erased. */
  erased: { dismissed: boolean };
  jobs: Job[];
  /** A locked machine needs a file or a folder. */
  filePicker: FileRequest;
  /** Also when a lesson or work has come from the class folder. */
  folder: FolderState;
  /** More of the society has been lived, or it has stopped. */
  society: null;
  /** What the simulator has found so far. */
  simulation: Results;
  /** At most twice a second. Null when it has closed. */
  room: RoomView | null;
  /** The window was asked to close while devices are in the room, and has stayed open. */
  quitting: null;
}

/** The least rank that hears each topic. */
export const HEARD_BY: Record<keyof Broadcasts, Rank> = {
  settings: 'onlooker',
  wall: 'onlooker',
  resting: 'onlooker',
  damage: 'staff',
  missedBackup: 'staff',
  erased: 'visitor',
  jobs: 'staff',
  filePicker: 'staff',
  folder: 'visitor',
  society: 'visitor',
  simulation: 'staff',
  room: 'staff',
  quitting: 'staff',
};
