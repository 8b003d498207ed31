import { parseAction } from '../../engine/chess/action';
import { SIDES } from '../../engine/chess/pieces';
import { t } from '../base/messages';
import { playerName } from './names';
import type { Table } from './table';

/** Between two people the result would be taken for theirs, so the levels that play are named. */
export function lapsePrompt({ people, view }: Table): string {
  if (people.length < 2) return t('play.lapse');
  const [white, black] = SIDES.map((side) => playerName(view.head, side));
  const [whiteLevel, blackLevel] = SIDES.map((side) => t(`level.${view.levels[side]}`));
  return t('play.lapseForBoth', { white, black, whiteLevel, blackLevel });
}

/** What to say in either game while the computer is playing or advising, or after a take-back; null otherwise. */
export function computerPrompt(table: Table): string | null {
  const { view, frame, people } = table;
  const name = playerName(view.head, view.turn);
  if (table.lapse) return lapsePrompt(table);
  if (table.computerToMove) {
    return people.includes(view.turn) ? t('play.stopping') : t('play.thinking', { name });
  }
  if (table.hinting) return t('play.hinting');
  if (table.tookBack && !table.hint && !frame.check) return t('play.tookBack');
  const hint = parseAction(table.hint);
  // Being in check is the more important thing to say, and the arrow still shows the way out.
  if (!hint || hint.kind === 'pass' || frame.check) return null;
  if (hint.kind === 'step') return t('play.hintBartleby', { name, square: hint.to });
  const key = hint.kind === 'strike' ? 'bartleby.hintStrike' : 'play.hintMove';
  return t(key, { name, from: hint.from, to: hint.to });
}
