/** Where the computer takes Bartleby when his step is free. It costs no move, so it needs no search. */
import { EMPTY, colourOf, typeOf } from '../chess/codes';
import { fileOf, onBoard, rankOf, SQUARES } from '../chess/squares';
import { mix } from '../core/chance';
import { anyOf } from '../players/luck';
import type { BartlebyGame } from './game';
import { influences } from './influence';

/** By type: what it is worth that a piece may refuse. These weights were tuned in play. */
const WORTH = [0, 6, 16, 16, 16, 45, 10];
/** What a better square loses for each step that it is away, since the pieces will have moved. */
const STEP_COST = 25;
/** How much the square that he stands on meanwhile counts. */
const MEANWHILE = 0.5;

const BOARD = Array.from({ length: SQUARES }, (_, square) => square).filter(onBoard);

function distance(a: number, b: number): number {
  return Math.max(Math.abs(fileOf(a) - fileOf(b)), Math.abs(rankOf(a) - rankOf(b)));
}

/** By place in `BOARD`: how much more he would hinder the enemy from there than his own side. */
function posts({ board, bartlebys }: BartlebyGame): number[] {
  const { squares, turn } = board;
  // A piece under both influences rolls only once.
  const pieces = BOARD.filter((s) => squares[s] !== EMPTY && !influences(bartlebys[turn ^ 1], s));
  const worths = pieces.map(
    (square) => WORTH[typeOf(squares[square])] * (colourOf(squares[square]) === turn ? -1 : 1),
  );
  return BOARD.map((post) =>
    pieces.reduce((sum, square, index) => sum + (influences(post, square) ? worths[index] : 0), 0),
  );
}

/** The square to step to, or null if he is best left where he is. `luck` settles ties. */
export function bestStep(game: BartlebyGame, luck: number): number | null {
  const steps = game.actions.flatMap((action) => (action.kind === 'step' ? action.to : []));
  if (steps.length === 0) return null;
  const worths = posts(game);
  const prospect = (square: number): number =>
    MEANWHILE * worths[BOARD.indexOf(square)] +
    Math.max(...BOARD.map((post, index) => worths[index] - STEP_COST * distance(square, post)));
  const prospects = steps.map((square) => prospect(square) + anyOf(100, mix(luck ^ square)) / 1000);
  const best = Math.max(...prospects);
  const staying = prospect(game.bartlebys[game.board.turn]) + 0.1;
  return best > staying ? steps[prospects.indexOf(best)] : null;
}
