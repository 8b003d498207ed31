/** A move as the viewer reads and types it: with figurines, or in the language's own letters. */
import { parseAction } from '../../engine/chess/action';
import { FIGURINES, inSigns, readingsOf, san, signsOf } from '../../engine/chess/notation';
import { plainNumber } from '../../engine/formats/typed-text';
import { directionOf } from '../../engine/languages/languages';
import { t } from '../base/messages';
import { settings } from '../base/settings.svelte';

/** Notation is slow to make, so a move that is listed again and again is made once. */
const made = new WeakMap<object, string>();

/** `keeper` is something that stands for this move alone, such as the frame after it. */
export function moveText(fenBefore: string, move: string, keeper: object = {}): string {
  const action = parseAction(move);
  if (action?.kind === 'pass') return t('log.pass');
  if (action?.kind === 'step') return t('bartleby.to', { square: action.to });
  let text = move;
  if (action?.kind === 'move') {
    const standard = made.get(keeper) ?? san(fenBefore, move);
    made.set(keeper, standard);
    const figurines = FIGURINES[fenBefore.includes(' w ') ? 'white' : 'black'];
    text = inSigns(standard, settings.notation === 'figurines' ? figurines : ownLetters());
  }
  // Overridden, because an Arabic letter would draw the digits after it to its left.
  return directionOf(settings.language) === 'rtl' ? `\u2066\u202d${text}\u202c\u2069` : text;
}

const ownLetters = (): readonly string[] => signsOf(t('languages.pieceLetters'));

/** The first reading of typed text in which `match` finds a move. */
export function readTyped(
  typed: string,
  match: (standard: string) => string | null,
): string | null {
  const readings = readingsOf(plainNumber(typed), ownLetters());
  return readings.reduce<string | null>((found, reading) => found ?? match(reading), null);
}
