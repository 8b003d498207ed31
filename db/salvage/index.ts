import { carryOutErasures } from '../classroom/erase';
import { halfCommit, openImage, readImage, strayPages } from '../base/image';
import { joinOldLines } from '../history/old-lines';
import type { Store } from '../store';
import { SessionSalvage, type DamagedSession } from './sessions';
import { salvageTables } from './tables';

export interface Salvaged {
  /** The ids of the sessions that the store lacked, or had in an earlier state. */
  newer: Set<string>;
  harmed: DamagedSession[];
  /** The tables of which something may be missing that cannot be named. */
  unread: string[];
}

/**
 * Adds whatever can still be read from damaged databases, the oldest first, to a store that is
 * older still. They are read as bytes, and so are never changed, and nothing may have them open.
 */
export function salvage(files: string[], store: Store): Salvaged {
  const [newer, unread] = [new Set<string>(), new Set<string>()];
  const harmed = new Map<string, DamagedSession>();
  for (const file of files) {
    const image = readImage(file);
    const wreck = openImage(image);
    try {
      // So that one table's garbled definition does not hide the others.
      wreck.unsafeMode().pragma('writable_schema = ON');
      store.db.transaction(() => {
        for (const table of salvageTables(file, wreck, store)) unread.add(table);
        for (const id of store.bin.deletedIds()) store.sessions.remove(id);

        const sessions = new SessionSalvage(wreck, store);
        const outcome = sessions.run(image, strayPages(file), halfCommit(file, image));
        for (const id of sessions.newer) newer.add(id);
        for (const id of sessions.whole) harmed.delete(id);
        for (const each of outcome.harmed) harmed.set(each.id, each);
        for (const id of joinOldLines(store.db)) newer.delete(id);
        if (!outcome.accounted) unread.add('sessions');
        carryOutErasures(store);
      })();
    } finally {
      wreck.close();
    }
  }
  // What was lost may still be in the class folder, so all of that is gathered again.
  for (const { id, content } of store.gathered.all())
    store.gathered.put(id, { ...content, files: {} });
  return { newer, harmed: [...harmed.values()], unread: [...unread] };
}
