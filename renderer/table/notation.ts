/** A move as the viewer reads and types it: with figurines, or in the language's own letters. */
import { read } from '@lichess-org/chessground/fen';
import { parseAction } from '../../engine/chess/action';
import { FIGURINES, inSigns, readingsOf, san, signsOf } from '../../engine/chess/notation';
import { plainNumber } from '../../engine/formats/typed-text';
import { directionOf } from '../../engine/languages/languages';
import { t } from '../base/messages';
import { settings } from '../base/settings.svelte';
import type { Square } from '../ui/board/squares';

/** Notation is slow to make, so a move that is listed again and again is made once. */
const made = new WeakMap<object, string>();

function standardOf(fenBefore: string, move: string, keeper: object): string {
  const standard = made.get(keeper) ?? san(fenBefore, move);
  made.set(keeper, standard);
  return standard;
}

/** `keeper` is something that stands for this move alone, such as the frame after it. */
export function moveText(fenBefore: string, move: string, keeper: object = {}): string {
  const action = parseAction(move);
  if (action?.kind === 'pass') return t('log.pass');
  if (action?.kind === 'step') return t('bartleby.to', { square: action.to });
  let text = move;
  if (action?.kind === 'move') {
    const standard = standardOf(fenBefore, move, keeper);
    const figurines = FIGURINES[fenBefore.includes(' w ') ? 'white' : 'black'];
    text = inSigns(standard, settings.notation === 'figurines' ? figurines : ownLetters());
  }
  // Overridden, because an Arabic letter would draw the digits after it to its left.
  return directionOf(settings.language) === 'rtl' ? `\u2066\u202d${text}\u202c\u2069` : text;
}

/** For someone who cannot read notation: "queen takes pawn on e5, check". Empty where `moveText` is words already. */
export function moveWords(fenBefore: string, move: string, keeper: object = {}): string {
  const action = parseAction(move);
  if (action?.kind !== 'move' && action?.kind !== 'strike') return '';
  const pieces = read(fenBefore);
  // What is taken from an empty square is a pawn, en passant.
  const [piece, taken] = [action.from, action.to].map((square) =>
    t('move.role', { role: pieces.get(square as Square)?.role ?? 'pawn' }),
  );
  const values = { piece, taken, to: action.to };
  if (action.kind === 'strike') return t('move.strikes', values);
  const standard = standardOf(fenBefore, move, keeper);
  let words = t(standard.includes('x') ? 'move.takes' : 'move.goes', values);
  if (standard.startsWith('O')) words = t('move.castles');
  if (action.promotion)
    words = t('move.promotes', { move: words, piece: t('move.role', { role: action.promotion }) });
  return /[+#]$/.test(standard)
    ? t('move.checks', { move: words, mate: standard.endsWith('#') })
    : words;
}

/** For a sentence: the notation, and what it means. */
export function moveExplained(fenBefore: string, move: string, keeper: object = {}): string {
  const [text, words] = [moveText, moveWords].map((write) => write(fenBefore, move, keeper));
  return words ? t('move.explained', { move: text, words }) : text;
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
