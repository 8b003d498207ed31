/** Erasing, as far as it concerns the class folder. `FolderSync` calls on it in each round. */
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Erased } from '../../db/classroom/erased';
import type { Store } from '../../db/store';
import type { Team } from '../../engine/classroom/team';
import { readJson } from '../../engine/formats/json';
import type { Sweep } from '../storage/backups/erase-class-folder';
import { leftIn } from '../storage/backups/erase-progress';
import { digest } from '../files/digest';
import { erasureIn, makeErasureFile } from '../storage/transfer/erasure-file';
import { teacherKey } from '../storage/transfer/keys';
import { writeIfChanged, makeFolder, readFromFolder, stampOf } from './folder';

const ERASURES = 'erased';

/** A copy may be put in the folder at any time, so it is swept at least once in so many rounds. */
const ROUNDS_BETWEEN_SWEEPS = 20;

/** The slow work, which the app gives to other threads. */
interface Labour {
  dataDir: string;
  /** In the data folder. */
  finish(): Promise<unknown>;
  sweep(folder: string, how: Sweep): Promise<Pick<Sweep, 'clean'>>;
}

/** Each key signs its own copy, so that a file has one writer. */
export async function publishErasures(store: Store, path: string): Promise<void> {
  const key = teacherKey(store);
  await makeFolder(join(path, ERASURES));
  for (const erasure of new Erased(store).erasures) {
    const name = `${digest(key.id + erasure.id, 16)}.json`;
    await writeIfChanged(join(path, ERASURES, name), makeErasureFile(key, erasure));
  }
}

export class FolderErasure {
  private clean: Sweep['clean'] = new Map();
  private swept = '';
  private rounds = 0;
  private learnt = false;

  constructor(private readonly labour: Labour) {}

  /** Carries out here what the teacher erased elsewhere. Any other file among those is ignored. */
  async learn(store: Store, path: string): Promise<void> {
    for (const name of await readdir(join(path, ERASURES)).catch(() => [])) {
      const file = join(path, ERASURES, name);
      if (!(await stampOf(file))) continue;
      const erasure = await readFromFolder(file)
        .then((bytes) => erasureIn(store, readJson(bytes)))
        .catch(() => undefined);
      if (!erasure || store.erasures.find(erasure.id)) continue;
      store.erasures.put(erasure.id, erasure);
      this.learnt = true;
    }
    if (!leftIn(this.labour.dataDir, 'data', new Erased(store).erasures))
      await this.labour.finish();
  }

  /** The lesson's teams whose work may go into the folder. A kiosk still sends an erased team's moves. */
  teamsToLeave(store: Store, lesson: string): Team[] {
    const erased = new Erased(store);
    const { gathers } = store.settings.station;
    return store.teams.of(lesson).filter((team) => !gathers || !erased.hasTeam(team));
  }

  /** Takes out of the folder what was erased. True if this machine's own copy has changed too. */
  async sweep(store: Store, path: string, thorough: boolean): Promise<boolean> {
    const { erasures } = new Erased(store);
    if (erasures.length === 0) return false;
    const whole = path !== this.swept;
    const isDue = !leftIn(this.labour.dataDir, 'class', erasures);
    if (thorough || whole || isDue || ++this.rounds % ROUNDS_BETWEEN_SWEEPS === 0) {
      const how = { asTeacher: store.settings.station.gathers, whole, clean: this.clean };
      if (how.asTeacher) await publishErasures(store, path);
      this.clean = (await this.labour.sweep(path, how)).clean;
      this.swept = path;
    }
    const { learnt } = this;
    this.learnt = false;
    return learnt;
  }
}
