import type { Store } from '../../db/store';
import { replay } from '../../engine/games';
import { causeOf } from '../transfer/import';
import type { OnProgress } from '../transfer/progress';
import { checkDeeply } from './soundness';

export interface Audit {
  sessions: number;
  /** The sessions that do not replay. */
  faults: { id: string; cause: string }[];
}

/** Throws if the database is damaged, and otherwise replays every session. */
export function audit(store: Store, onProgress?: OnProgress): Audit {
  checkDeeply(store.db);
  const total = store.history.count();
  const result: Audit = { sessions: 0, faults: [] };
  for (const { id, status } of store.history.all()) {
    try {
      const session = store.sessions.find(id);
      if (!session) continue;
      const replayed = replay(session.setup, session.events).story().status;
      // An unfinished session may have been played to its end since it was listed.
      if (status !== 'playing' && replayed !== status) {
        result.faults.push({ id, cause: `It is listed as ${status}, but replays as ${replayed}.` });
      }
    } catch (error) {
      result.faults.push({ id, cause: causeOf(error) });
    }
    onProgress?.({ done: result.sessions + 1, total });
    result.sessions++;
  }
  return result;
}
