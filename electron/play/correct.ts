import { replaySummary } from '../../db/history/summaries';
import type { Store } from '../../db/store';
import { teamIdOf } from '../../engine/classroom/team';
import { correctionPoint } from '../../engine/games/entries';
import type { Session } from '../../engine/games/session';
import { LINE_LIMITS, takenBack, withinLimits } from '../../engine/records/lines';
import { AppError } from '../base/failure';

/** Withdraws the latest entry. It stays as a line, so that a corrected copy replaces the old in a merge. */
export function correctEntry({ sessions, teams }: Store, session: Session): void {
  const at = correctionPoint(session.events, session.real);
  if (at === null || teams.find(teamIdOf(session.id) ?? '')?.finished)
    throw new AppError('invalid', { code: 'notNow' });
  const shorter = { ...takenBack(session, at), updatedAt: Date.now() };
  if (!withinLimits(shorter.tookBack?.lines))
    throw new AppError('invalid', { code: 'sessionFull', limit: LINE_LIMITS.events });
  sessions.put(shorter, replaySummary(shorter));
}
