/** Where the chance hardly moves, as in a beginner's life, pieces are still given away and missed. */
import { WORTH } from '../../chess/army';
import type { Board } from '../../chess/board';
import { KIND_OF, PAWN, typeOf } from '../../chess/codes';
import { findUci, fromOf, makeUci, promotionOf, toOf, type Move } from '../../chess/move';
import { generateMoves, MAX_MOVES } from '../../chess/movegen';
import { MOST_MISTAKES, type Slip } from '../../core/assessment';
import type { GameEvent } from '../../core/events';
import { REVIEWER } from '../../players/skills';
import { CitizensGame } from '../game';
import { citizensMove } from '../player';
import type { Scenario } from '../scenario';
import { isByHand } from './judge';

/** In events: two moves and a throw. */
const TURN = 3;

/**
 * The moves by hand that gave up most against the computer's, in the order they came. Only what is
 * taken at once counts, so that a beginner can see it on the board.
 */
export function slipsIn(scenario: Scenario, events: readonly GameEvent[]): Slip[] {
  const game = new CitizensGame(scenario);
  const slips: Slip[] = [];
  for (const event of events) {
    const slip = event.type === 'move' && isByHand(game, event) && slipIn(game, event.move);
    game.apply(event);
    if (slip && game.status !== 'xin-won') slips.push(slip);
  }
  // A piece that is left on offer for several moves is one thing to learn.
  const repeats = ({ event, better }: Slip, at: number): boolean =>
    slips[at - 1]?.better === better && event - slips[at - 1].event <= TURN;
  return slips
    .filter((slip, at) => !repeats(slip, at))
    .sort((a, b) => b.pawns - a.pawns)
    .slice(0, MOST_MISTAKES)
    .sort((a, b) => a.event - b.event);
}

function slipIn(game: CitizensGame, move: string): Slip | null {
  const { board, moves, moveCount } = game;
  const legal = [...moves.subarray(0, moveCount)];
  const nets = new Map(legal.map((each) => [each, netOf(board, each)]));
  const net = (each: Move): number => nets.get(each) ?? 0;
  const played = net(findUci(move, moves, moveCount));
  if (legal.every((each) => net(each) <= played)) return null;
  const better = citizensMove(game, { skill: REVIEWER, knowing: true }, 0);
  const pawns = net(better) - played;
  if (pawns <= 0) return null;
  const good = legal.filter((each) => net(each) >= net(better)).map(makeUci);
  return { event: game.at, better: makeUci(better), good, pawns };
}

/** In pawns: what a move wins, less the most that the answer does. An `exchange` goes on only on its square. */
function netOf(board: Board, move: Move, exchange = false): number {
  const captured = board.make(move);
  const worth = (type: number): number => WORTH[KIND_OF[type]];
  const promotion = promotionOf(move);
  const won = (captured && worth(typeOf(captured))) + (promotion && worth(promotion) - worth(PAWN));
  const buffer = new Int32Array(MAX_MOVES);
  const { squares } = board;
  const takes = [...buffer.subarray(0, generateMoves(board, buffer, 0))]
    .filter((answer) => (exchange ? toOf(answer) === toOf(move) : squares[toOf(answer)]))
    .sort((a, b) => squares[fromOf(a)] - squares[fromOf(b)]);
  // With the cheapest piece alone, or a board full of queens would take for ever.
  const answers = exchange ? takes.slice(0, 1) : takes;
  const lost = Math.max(0, ...answers.map((answer) => netOf(board, answer, true)));
  board.unmake();
  return won - lost;
}
