import { parseAction } from '../../engine/chess/action';
import { SIDES } from '../../engine/chess/pieces';
import { hintReason } from '../../engine/games/hint-reason';
import { t } from '../base/messages';
import { playerName } from './names';
import { presenterOf } from './presenter';
import type { Table } from './table';

/** Between two people the result would be taken for theirs, so the levels that play are named. */
export function lapsePrompt({ people, view }: Table): string {
  if (people.length < 2) return t('play.lapse');
  const [white, black] = SIDES.map((side) => playerName(view.head, side));
  const [whiteLevel, blackLevel] = SIDES.map((side) => t(`level.${view.levels[side]}`));
  return t('play.lapseForBoth', { white, black, whiteLevel, blackLevel });
}

/** For someone who touches a piece while the other side is to move. */
export function notYourTurn({ computerToMove, view }: Table): string {
  return computerToMove && view.awaiting ? t('illegal.notYourTurn') : '';
}

/** What a move does, as the end of a sentence. */
export function reasonInWords({ frame, view }: Table, move: string): string {
  const { why, role = 'pawn' } = hintReason(
    frame,
    move,
    presenterOf(view.story).marks?.stepsFrom(frame),
  );
  return t(`reason.${why}`, { role });
}

/** What to say in either game while the computer is playing or advising, or after a take-back; null otherwise. */
export function computerPrompt(table: Table): string | null {
  const { view, frame, people } = table;
  const name = playerName(view.head, view.turn);
  if (table.lapse) return lapsePrompt(table);
  if (table.waitingFor) return t('pair.waiting', { name: playerName(view.head, table.waitingFor) });
  if (table.computerToMove) {
    return people.includes(view.turn) ? t('play.stopping') : t('play.thinking', { name });
  }
  if (table.hinting) return t('play.hinting');
  // The message promises the same luck, which real dice cannot.
  if (table.tookBack && !view.head.real && !table.hint && !frame.check) return t('play.tookBack');
  const hint = parseAction(table.hint);
  if (!table.hint || !hint || hint.kind === 'pass') return null;
  const advice =
    hint.kind === 'step'
      ? t('play.hintBartleby', { name, square: hint.to })
      : t(hint.kind === 'strike' ? 'bartleby.hintStrike' : 'play.hintMove', {
          name,
          from: hint.from,
          to: hint.to,
        });
  return `${advice} ${t('hint.why', { reason: reasonInWords(table, table.hint) })}`;
}
