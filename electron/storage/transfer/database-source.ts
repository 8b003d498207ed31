import { isDamage, unlessDamaged } from '../../../db/base/damage';
import { isChanges, wholeImage } from '../../../db/changes';
import { openDatabase, openToRead, upgradedCopy } from '../../../db/database';
import { salvage } from '../../../db/salvage';
import { checkStructure } from '../../../db/integrity';
import { storeOn, type Store } from '../../../db/store';
import { marksFiles } from './marks-file';
import { sessionFile, teamFile, teamsWithoutSessions } from './work';

/** A session or a team as its file, or why it cannot be read. */
type Reading = { id: string; text(): string } | { id: string; cause: string };

function openIfSound(path: string): Store | undefined {
  const db = unlessDamaged(() =>
    isChanges(path) ? upgradedCopy(wholeImage(path)) : openToRead(path),
  );
  try {
    if (db) checkStructure(db);
    return db && storeOn(db);
  } catch (error) {
    db?.close();
    if (isDamage(error)) return undefined;
    throw error;
  }
}

/** The sessions of a database or backup of any version so far. A damaged one is salvaged. */
export function* sessionsInDatabase(path: string): Generator<Reading> {
  const sound = openIfSound(path);
  const store = sound ?? storeOn(openDatabase(':memory:'));
  try {
    if (!sound) {
      const { harmed, unread } = salvage([path], store);
      if (isChanges(path))
        yield {
          id: '',
          cause:
            'it holds only what changed since another backup, and one of the two is damaged or missing',
        };
      for (const { id, kept } of harmed) {
        yield { id, cause: `${kept ? 'only part' : 'none'} of it can be read` };
      }
      if (unread.includes('sessions')) {
        yield { id: '', cause: "not all of it reads as a Citizen's Chess database" };
      }
    }
    for (const reading of store.sessions.each()) {
      const { id } = reading;
      yield 'session' in reading
        ? { id, text: () => sessionFile(store, reading.session) }
        : { id, cause: 'none of it can be read' };
    }
    const teams = unlessDamaged(() => teamsWithoutSessions(store));
    if (!teams) yield { id: '', cause: "not all of its teams' work can be read" };
    for (const team of teams ?? []) yield { id: team.id, text: () => teamFile(store, team) };
    const marks = unlessDamaged(() => marksFiles(store));
    if (!marks) yield { id: '', cause: 'not all of its marks can be read' };
    for (const { lesson, text } of marks ?? []) yield { id: lesson, text: () => text };
  } finally {
    store.db.close();
  }
}
