import { z } from 'zod';
import type { Side } from '../chess/pieces';
import type { Roll } from '../core/events';
import type { Frame } from '../core/game';

/** Strict, because without an option that it does not know, a reader would play another game. */
export const optionsSchema = z.strictObject({
  chance: z.enum(['die', 'coin']).default('die'),
  strikeInPlace: z.boolean().default(false),
  // These two have no default filled in, since the id of a file that lacks one is a digest of its set-up.
  /** Whether Bartleby's step takes the turn, as it does unless this says otherwise. */
  step: z.enum(['turn', 'free']).optional(),
  /** Whether all under influence roll each turn, as they do unless this says otherwise. */
  roll: z.enum(['all', 'touched']).optional(),
});
export type Options = z.infer<typeof optionsSchema>;

/** What a new game is played by: the liveliest reading that is faithful to the designer. */
export const USUAL_OPTIONS: Options = { chance: 'die', strikeInPlace: false, step: 'free' };

/** The same, under each of the designer's two ways for a refusing piece to attack. A lesson compares them. */
export const BOTH_READINGS = [false, true].map((strikeInPlace): Options => ({
  ...USUAL_OPTIONS,
  strikeInPlace,
}));

/** A Bartleby resigns on refusing this many of his owner's turns running. */
export const PATIENCE = 4;

export const GAME_ENDS = [
  'checkmate',
  'stalemate',
  'dead-position',
  'repetition',
  'fifty-moves',
  'agreement',
  'resignation',
] as const;
export type GameEnd = (typeof GAME_ENDS)[number];

/** Each side's Bartleby, or null when he is not on the board. */
export type Bartlebys = Record<Side, { square: string; refusals: number } | null>;

/** What chance and the rules have done to one side. */
export interface SideCounts {
  /** Dice or coins thrown for its pieces and its Bartleby, and how many of those refused. */
  rolls: number;
  refusals: number;
  /** Refusals with no roll, or in spite of one, after a Bartleby resigned. */
  freezes: number;
  passes: number;
  waivers: number;
  strikes: number;
  steps: number;
  /** The move on which its Bartleby resigned. */
  resignedAt: number | null;
}

export interface BartlebyStory {
  game: 'bartleby';
  status: 'playing' | 'white-won' | 'black-won' | 'draw';
  end: GameEnd | null;
  options: Options;
  /** Those that have been completed, by both sides. */
  turns: number;
  tallies: Record<Side, SideCounts>;
}

export const WINNERS: Record<BartlebyStory['status'], Side | null> = {
  playing: null,
  draw: null,
  'white-won': 'white',
  'black-won': 'black',
};

export interface BartlebyFrame extends Frame {
  bartlebys: Bartlebys;
  /** This turn's rolls, once made, by square or `bartleby`. */
  rolls: Record<string, Roll>;
  /** The squares of the mover's refusing pieces, with `bartleby` if he refuses too. */
  refusing: string[];
  /** The squares of the mover's pieces that will roll if they are ordered to move. */
  unasked: string[];
  /** The squares of pieces, of either side, that are held by a resigned Bartleby. */
  frozen: string[];
  /** The side whose Bartleby is. */
  frozenBartleby: Side | null;
  /** The square the mover's Bartleby has left by resigning this turn. */
  resigned: string | null;
  /** Whether the pieces' refusals are waived, to answer a check. */
  waived: boolean;
  /** Whether the mover's Bartleby has taken this turn's free step. */
  stepped: boolean;
  mustPass: boolean;
}
