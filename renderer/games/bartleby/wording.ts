import type { BartlebyFrame, BartlebyStory } from '../../../engine/bartleby/story';
import { opponent, type Side } from '../../../engine/chess/pieces';
import type { SessionHead } from '../../../engine/games/session';
import { t } from '../../base/messages';
import { playerName } from '../../table/names';

/** One sentence for each unusual thing about this turn. */
export function incidents(frame: BartlebyFrame, head: SessionHead): string[] {
  const name = playerName(head, frame.turn);
  return [
    frame.resigned && t('bartleby.resigned', { name }),
    frame.waived && t('bartleby.waived', { name }),
    frame.mustPass && t('bartleby.mustPass', { name }),
  ].filter((sentence) => typeof sentence === 'string');
}

export function resultTitle(
  { status }: Pick<BartlebyStory, 'status'>,
  head: Pick<SessionHead, 'setup' | 'players'>,
  reader?: Side,
): string {
  if (status === 'draw') return t('bartleby.drawn');
  const winner = status === 'white-won' ? 'white' : 'black';
  if (reader) return t(reader === winner ? 'visit.won' : 'you.lost');
  return t('bartleby.won', { name: playerName(head, winner) });
}

export function resultReason({ status, end }: BartlebyStory, head: SessionHead): string {
  const loser = opponent(status === 'white-won' ? 'white' : 'black');
  return end ? t(`gameEnd.${end}`, { name: playerName(head, loser) }) : '';
}

export function moveNumber({ fen }: Pick<BartlebyFrame, 'fen'>): number {
  return Number(fen.split(' ')[5]);
}
