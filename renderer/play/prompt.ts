import { squaresOf } from '../board/squares';
import { t } from '../messages';
import { playerName } from './names';
import type { Table } from './table.svelte';

/** What to say in either game while the computer is playing or advising; null otherwise. */
export function computerPrompt(table: Table): string | null {
  const { hint } = table;
  if (table.lapse) return t('play.lapse');
  if (table.computerToMove)
    return t('play.thinking', { name: playerName(table.view.head, table.view.turn) });
  if (!hint || hint === 'pass') return null;
  const [from, to] = squaresOf(hint);
  return from
    ? t('play.hintMove', { from, to })
    : t('play.hintBartleby', { square: hint.slice(1) });
}
