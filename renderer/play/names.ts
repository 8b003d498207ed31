import type { Side } from '../../engine/chess/pieces';
import type { SessionHead } from '../../engine/session';
import { authored, t } from '../messages';

type Named = Pick<SessionHead, 'setup' | 'players'>;

export function sideName({ setup }: Named, side: Side): string {
  return t(`side.${setup.game}.${side}`);
}

/** The player's own name where one was given, and otherwise the side's. */
export function playerName(head: Named, side: Side): string {
  return head.players[side].name || sideName(head, side);
}

export function pairing(head: Named): string {
  return t('versus', { white: playerName(head, 'white'), black: playerName(head, 'black') });
}

export function sessionTitle({ setup }: Named): string {
  return setup.game === 'citizens' ? authored(setup.scenario.name) : t('game.bartleby');
}

/** Says that a side is the computer's, and at what level; empty for a person's. */
export function computerCaption({ players }: Named, side: Side): string {
  const { level } = players[side];
  return level ? t('computerAt', { level: t(`level.${level}`) }) : '';
}
