import { randomUUID } from 'node:crypto';
import { summaryOf } from '../../db/keep';
import type { Store } from '../../db/store';
import { inLesson } from '../../engine/classroom/team';
import type { Frame } from '../../engine/core/game';
import { EXHIBIT_GROUP } from '../../engine/exhibit/visits';
import { replay } from '../../engine/games/games';
import type { Session } from '../../engine/games/session';
import { againstComputer, luckWouldRecur, takeBackPoint } from '../../engine/games/take-back';
import { continues } from '../../engine/records/histories';
import { AppError } from '../base/failure';

/** What a visitor or a student played stays as it was, wherever it is opened later. */
export function atLeisure(session: Session): boolean {
  return !inLesson(session) && session.group !== EXHIBIT_GROUP;
}

/**
 * Stores a line that stops before the person's last choice, and returns its id. Histories only ever
 * grow, so the old line is left as it is. With nothing to take back, the id is the session's own.
 */
export function takeBack({ db, sessions }: Store, session: Session): string {
  const { id, setup, events, players, tookBack, branchedFrom } = session;
  if (!atLeisure(session) || !againstComputer(players))
    throw new AppError('invalid', { code: 'noTakeBack' });
  const frames: Frame[] = [];
  replay(setup, events, (frame) => frames.push(frame));
  const at = takeBackPoint(frames, players);
  if (at === null) return id;
  if (!luckWouldRecur(session, at)) throw new AppError('invalid', { code: 'foreignLuck' });

  // Several presses in a row pass through lines that hold nothing new. Those are not kept.
  const earlier = tookBack && sessions.find(tookBack.id);
  const holder = earlier && continues(earlier, session) ? earlier : session;
  const line: Session = {
    ...session,
    id: randomUUID(),
    updatedAt: Date.now(),
    events: events.slice(0, at),
    tookBack: { id: holder.id, at, count: (tookBack?.count ?? 0) + 1 },
    ...(branchedFrom && { branchedFrom: { ...branchedFrom, at: Math.min(branchedFrom.at, at) } }),
  };
  db.transaction(() => {
    if (holder !== session) sessions.remove(id);
    sessions.put(line, summaryOf(line));
  }).immediate();
  return line.id;
}
