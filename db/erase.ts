import { withoutNames } from '../engine/session';
import type { Store } from './store';

/** Removes a group's names, predictions and reflections, from the file as well as from view. */
export function eraseGroup({ db, history, sessions }: Store, group: string): number {
  let erased = 0;
  db.transaction(() => {
    for (const { id, players, lesson } of history.all({ group })) {
      sessions.annotate(id, {
        players: withoutNames(players),
        ...(lesson && { lesson: {} }),
      });
      erased++;
    }
  }).immediate();
  // Old copies of the rows linger in free pages and in the write-ahead log.
  db.exec('VACUUM');
  db.pragma('wal_checkpoint(TRUNCATE)');
  return erased;
}
