/** The small boards of How to play. The games' own rules judge them. */
import { BartlebyGame } from '../bartleby/game';
import type { Options } from '../bartleby/story';
import { parseFen } from '../chess/fen';
import { CitizensGame } from '../citizens/game';
import { nextLedger } from '../citizens/ledger';
import { scenarioSchema, type Scenario } from '../citizens/scenario';
import type { GameEvent } from '../core/events';
import type { Game } from '../core/game';
import type { AnyFrame } from './games';

export interface Puzzle {
  name: 'king' | 'take' | 'escape' | 'trap' | 'keep' | 'refused' | 'another' | 'strike';
  /** One way to solve it, for whoever asks to be shown. */
  solution: string;
  open(onFrame: (frame: AnyFrame) => void): Game;
  /** Whether its frames have the game's own marks, and are not plain chess. */
  marked?: true;
  /** What follows the right move: the other side's reply, or a throw. */
  sequel?: GameEvent;
  /** Judges a move that the rules allowed. */
  solved(game: Game, before: AnyFrame, after: AnyFrame): boolean;
}

export interface Position {
  frame: AnyFrame;
  legal: string[];
}

export function positionOf(puzzle: Puzzle): Position {
  const frames: AnyFrame[] = [];
  const legal = puzzle.open((frame) => frames.push(frame)).legal();
  return { frame: frames[frames.length - 1], legal };
}

/** What comes of a legal move: its own frame, and after the right one, those of the sequel. */
export function attempt(puzzle: Puzzle, move: string): { solved: boolean; frames: AnyFrame[] } {
  const frames: AnyFrame[] = [];
  const game = puzzle.open((frame) => frames.push(frame));
  const [before] = frames.splice(0).slice(-1);
  game.apply({ type: 'move', move });
  const solved = puzzle.solved(game, before, frames[0]);
  if (solved && puzzle.sequel) game.apply(puzzle.sequel);
  return { solved, frames };
}

const PRACTICE = scenarioSchema.parse({ name: 'Practice', rounds: 2, capturesFromRound: 2 });

const round =
  (start: string): Puzzle['open'] =>
  (onFrame) =>
    new CitizensGame(PRACTICE, onFrame, { number: 1, ledger: nextLedger(PRACTICE), start });

const blackPieces = ({ fen }: AnyFrame): number => parseFen(fen).sizes[1];
const captured: Puzzle['solved'] = (_, before, after) => blackPieces(after) < blackPieces(before);
const allowed = (): boolean => true;

/** In none of them can a side be left without a move and out of check, where the two games differ. */
const CHESS: Puzzle[] = [
  {
    name: 'king',
    solution: 'e3e4',
    open: round('4k3/4p3/8/8/8/4K3/8/8 w - - 0 1'),
    solved: allowed,
  },
  {
    name: 'take',
    solution: 'c2c6',
    open: round('6k1/8/2n5/8/8/8/2R5/4K3 w - - 0 1'),
    solved: captured,
  },
  {
    name: 'escape',
    solution: 'e2d3',
    open: round('6k1/4r3/8/8/8/8/4K3/8 w - - 0 1'),
    solved: allowed,
  },
  {
    name: 'trap',
    solution: 'b2b8',
    open: round('6k1/5ppp/8/8/8/8/1R6/4K3 w - - 0 1'),
    solved: (game) => game.report().status === 'xin-won',
  },
];

const KEEP: Puzzle = {
  name: 'keep',
  solution: 'g1h1',
  open: round('1r2k3/8/8/8/8/8/r7/6Kn w - - 0 1'),
  solved: captured,
  sequel: { type: 'move', move: 'b8b1' },
};

/** Only what is true of this scenario is taught. */
export function lifePuzzles({ capturesFromRound, rounds }: Scenario): Puzzle[] {
  return capturesFromRound !== null && capturesFromRound <= rounds && rounds > 1
    ? [...CHESS, KEEP]
    : CHESS;
}

/** The rook stands near Bartleby, and the bishop does not. Either could take the knight. */
export function bartlebyPuzzles({ chance, strikeInPlace }: Options): Puzzle[] {
  const [yes, no] = chance === 'die' ? ([2, 5] as const) : (['heads', 'tails'] as const);
  const refusal: GameEvent = { type: 'refusals', rolls: { c2: no } };
  const order = 'c2c6';
  const office =
    (strikes: boolean, ...later: GameEvent[]): Puzzle['open'] =>
    (onFrame) => {
      // Throwing for the touched piece alone shows one refusal, and no other dice.
      const options: Options = { chance, strikeInPlace: strikes, roll: 'touched' };
      const game = new BartlebyGame(options, onFrame, '6k1/8/2n5/8/8/5B2/2R5/6K1 w - - 0 1');
      for (const move of ['@b1', '@h8']) game.apply({ type: 'move', move });
      game.apply({ type: 'refusals', rolls: { bartleby: yes } });
      for (const event of later) game.apply(event);
      return game;
    };
  const refused: GameEvent[] = [{ type: 'move', move: order }, refusal];
  const strike: Puzzle = {
    name: 'strike',
    marked: true,
    solution: 'c2*c6',
    open: office(true, ...refused),
    solved: (_, __, { lastMove }) => lastMove === 'c2*c6',
  };
  return [
    ...CHESS,
    {
      name: 'refused',
      marked: true,
      solution: order,
      open: office(false),
      solved: (game) => game.awaiting === 'refusals' && game.turn === 'white',
      sequel: refusal,
    },
    {
      name: 'another',
      marked: true,
      solution: 'f3c6',
      open: office(false, ...refused),
      solved: captured,
    },
    ...(strikeInPlace ? [strike] : []),
  ];
}
