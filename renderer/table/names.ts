import type { Side } from '../../engine/chess/pieces';
import type { Summary } from '../../engine/games/summary';
import type { SessionHead } from '../../engine/games/session';
import { onlyCorrected } from '../../engine/records/lines';
import { t } from '../base/messages';
import { presenterOf, type Named } from './presenter';

export function sideName({ setup }: Named, side: Side): string {
  return presenterOf(setup).words().sides[side];
}

/** The player's own name where one was given, and otherwise the side's. */
export function playerName(head: Named, side: Side): string {
  return head.players[side].name || sideName(head, side);
}

export function pairing(head: Named): string {
  return t('versus', { white: playerName(head, 'white'), black: playerName(head, 'black') });
}

export function sessionTitle({ setup }: Pick<Named, 'setup'>): string {
  return presenterOf(setup).title(setup);
}

export function resultText(
  session: Named & Pick<Summary, 'status' | 'round'>,
  reader?: Side,
): string {
  const { setup, status, round } = session;
  const presenter = presenterOf(setup);
  return status === 'playing'
    ? presenter.unfinished(round)
    : presenter.result(status, round, session, reader);
}

/** Says that a side is the computer's, and at what level; empty for a person's. */
export function computerCaption({ players }: Named, side: Side): string {
  const { level } = players[side];
  return level ? t('computerAt', { level: t(`level.${level}`) }) : '';
}

/** What was brought to the table, and how often something was undone. */
export function playedHow(head: Pick<SessionHead, 'real' | 'lesson' | 'tookBack'>): string[] {
  const { real, tookBack } = head;
  const undone = onlyCorrected(head) ? 'referee.corrections' : 'lines.count';
  return [
    ...(real ? [t(`referee.${real}Label`)] : []),
    ...(tookBack ? [t(undone, { count: tookBack.count })] : []),
  ];
}
