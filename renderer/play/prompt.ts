import { squaresOf } from '../board/squares';
import { t } from '../messages';
import { playerName } from './names';
import type { Table } from './table.svelte';

/** What to say in either game while the computer is playing or advising; null otherwise. */
export function computerPrompt(table: Table): string | null {
  const { hint, view, frame } = table;
  const name = playerName(view.head, view.turn);
  if (table.lapse) return t('play.lapse');
  if (table.computerToMove) return t('play.thinking', { name });
  // Being in check is the more important thing to say, and the arrow still shows the way out.
  if (!hint || hint === 'pass' || frame.check) return null;
  const [from, to] = squaresOf(hint);
  return from
    ? t('play.hintMove', { name, from, to })
    : t('play.hintBartleby', { name, square: hint.slice(1) });
}
