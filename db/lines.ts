/** A session and the lines taken back on the way to it are one row of History, and share its fate. */
import type { Session, SessionHead } from '../engine/games/session';
import { bringBack } from './keep';
import type { Store } from './store';

/** The session and then the lines it replaced, latest first. Empty if it is not there. */
export function linesOf(shelf: { find(id: string): Session | null }, id: string): Session[] {
  const lines: Session[] = [];
  for (let line = shelf.find(id); line;) {
    lines.push(line);
    const earlier: Session | null = line.tookBack ? shelf.find(line.tookBack.id) : null;
    line = earlier && replaces(line, earlier) ? earlier : null;
  }
  return lines;
}

export function replaces({ tookBack }: SessionHead, earlier: SessionHead): boolean {
  return tookBack?.id === earlier.id && tookBack.count > (earlier.tookBack?.count ?? 0);
}

/** False if there is no such session. */
export function binLines({ db, sessions, bin }: Store, id: string, now: number): boolean {
  return db
    .transaction(() => linesOf(sessions, id).filter((line) => bin.add(line.id, now)).length > 0)
    .immediate();
}

export function bringBackLines(store: Store, id: string): void {
  store.db
    .transaction(() => linesOf(store.bin, id).forEach((line) => bringBack(store, line.id)))
    .immediate();
}

/** The group goes to every line, so that erasing its names reaches them all. False if there is no such session. */
export function annotateLines(
  { db, sessions }: Store,
  id: string,
  changes: Partial<Pick<SessionHead, 'group' | 'notes' | 'starred'>>,
): boolean {
  const { group } = changes;
  return db
    .transaction(() => {
      if (group !== undefined)
        for (const line of linesOf(sessions, id).slice(1)) sessions.annotate(line.id, { group });
      return sessions.annotate(id, changes);
    })
    .immediate();
}
