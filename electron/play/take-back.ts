import { replaySummary } from '../../db/history/summaries';
import type { Store } from '../../db/store';
import { inLesson } from '../../engine/classroom/team';
import type { Frame } from '../../engine/core/game';
import { EXHIBIT_GROUP } from '../../engine/exhibit/visits';
import { replay } from '../../engine/games/games';
import type { Session } from '../../engine/games/session';
import {
  anyonePlays,
  luckWouldRecur,
  mayAgreeToThrowAgain,
  takeBackPoint,
  wouldThrowAgain,
} from '../../engine/games/take-back';
import { LINE_LIMITS, takenBack, withinLimits } from '../../engine/records/lines';
import { groupsOf } from '../../engine/records/reconcile';
import { AppError } from '../base/failure';

/** What a visitor or a student played stays as it was, wherever it is opened later. */
export function allowsTakeBacks(session: Session): boolean {
  return !inLesson(session) && !groupsOf(session).includes(EXHIBIT_GROUP);
}

/**
 * Goes back to before a person's last choice, if there is one. What is undone stays, as a line.
 * Between two people, the caller has had the agreement of both.
 */
export function takeBack({ sessions }: Store, session: Session): void {
  const { setup, events, players } = session;
  if (!allowsTakeBacks(session) || !anyonePlays(players))
    throw new AppError('invalid', { code: 'noTakeBack' });
  const frames: Frame[] = [];
  replay(setup, events, (frame) => frames.push(frame));
  const at = takeBackPoint(frames, players);
  if (at === null) return;
  if (!mayAgreeToThrowAgain(session)) {
    if (wouldThrowAgain(session, frames, at))
      throw new AppError('invalid', { code: 'thrownByHand' });
    if (!luckWouldRecur(session, at)) throw new AppError('invalid', { code: 'foreignLuck' });
  }

  const shorter = { ...takenBack(session, at), updatedAt: Date.now() };
  // Such a session could be exported, but never imported.
  if (!withinLimits(shorter.tookBack?.lines))
    throw new AppError('invalid', { code: 'sessionFull', limit: LINE_LIMITS.events });
  sessions.put(shorter, replaySummary(shorter));
}
