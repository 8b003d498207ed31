import type { Component } from 'svelte';
import type { Side } from '../../engine/chess/pieces';
import type { ExitPoint } from '../../engine/exhibit/visits';
import type { AnyFrame, FrameOf, GameName, Setup, Story } from '../../engine/games/games';
import type { Puzzle } from '../../engine/games/puzzles';
import type { SessionHead } from '../../engine/games/session';
import type { LifeAccount } from '../../engine/simulation/life-account';
import type { Square } from '../ui/board/squares';
import type { Series } from '../ui/charts/series';
import type { Table } from './table';

export type Named = Pick<SessionHead, 'setup' | 'players'>;

/** In the language on screen. */
interface Words {
  name: string;
  sides: Record<Side, string>;
  /** A sentence that invites people to play. */
  pitch: string;
  credit: string;
  /** The buttons that start a session, and that have the computer finish it. */
  begin: string;
  finish: string;
}

/** A choice that was made between rounds, and what else could have been taken. */
export interface PastDecision {
  /** How many events came before it. */
  at: number;
  /** The round that it led into. */
  round: number;
  sentence: string;
  options: {
    offer: string | null;
    title: string;
    terms: string;
    standing: 'taken' | 'open' | 'barred';
  }[];
}

/** What review shows of a game, on screen and on paper. */
interface Review<Told extends Story, Moment extends AnyFrame> {
  /** What the chart is of, and what it is divided into: rounds, or moves. */
  words(): { chance: string; stage: string };
  /** Whom the chance describes. */
  note(account?: LifeAccount): string;
  /** Counted from 1. */
  stageOf(frame: Moment): number;
  /** A turning point in the game's own words, if it has any. `gained` is by the side that was to move. */
  step(
    session: { head: SessionHead; frames: Moment[] },
    index: number,
    gained: boolean,
  ): string | undefined;
  /** A count by stage: White's, and then any lines to read it against. */
  holdings?: { title(): string; series(story: Told): Series[] };
  decisions?(story: Told): PastDecision[];
  /** The boards of the PDF. */
  Pages: Component<{ story: Told; frames: Moment[]; caption: (index: number) => string }>;
}

/** All that the window knows of a game. The views of a set-up take its fields as their props. */
export interface Presenter<Chosen extends Setup, Told extends Story, Moment extends AnyFrame> {
  /** The set-up that is offered first, or the one that a route names by `choice`. */
  usual(choice?: string): Chosen;
  /** The set-up that is offered once people say whether they throw their own dice. */
  forDice?(setup: Chosen, own: boolean): Chosen;
  /** Whether a session is a series of rounds, each entered through a card. */
  hasRounds: boolean;
  /** Whether a lone player meets it as a life of choices, and not at the table. */
  ofChoices?(setup: Chosen): boolean;
  colour: string;

  words(): Words;
  /** What a session is called, and a sentence about it. */
  title(setup: Chosen): string;
  blurb(setup: Chosen): string;
  unfinished(round: number): string;
  /** With a `reader`, it is told to the player of that side. */
  result(
    status: Exclude<Told['status'], 'playing'>,
    round: number,
    head: Named,
    reader?: Side,
  ): string;
  opening(round: number): string;
  /** What a frame led to, in sentences, beyond the move or throw itself. */
  narrate(session: { head: SessionHead; story: Told; frames: Moment[] }, index: number): string[];
  /** The attract screen's words, and the set-up to show beside the one on offer. */
  poster(): { title: string; introduction: string; begin: string; beside: Chosen };
  /** Where a visitor at this frame is counted as being. */
  exitPoint(frame: Moment): ExitPoint;

  Table: Component<{ table: Table; story: Told }>;
  /** A lone visitor's first moments at the game, on a `Stage`, which lead on to its table. */
  Opening?: Component<{ table: Table; story: Told }>;
  /** How to play: its boards to solve, and the rules that those cannot show. */
  puzzles(setup: Chosen): Puzzle[];
  Rules: Component<Chosen>;
  Picture: Component<Chosen>;
  /** What everyone chooses before playing, and what is folded away from a newcomer. */
  Fields?: Component<{ setup: Chosen; choice?: string }, object, 'setup'>;
  MoreFields?: Component<{ setup: Chosen }, object, 'setup'>;
  Emblem: Component;
  /** How a session went, for review. A life's account comes once it has been worked out. */
  Outcome: Component<{ story: Told; head: SessionHead; account?: LifeAccount }>;
  review: Review<Told, Moment>;
  tab?: { label(): string; Panel: Component<{ story: Told; frame: Moment }> };

  /** For the attract screen: what a life started with. */
  course?: {
    start(story: Told): string;
  };

  /** For a game with more on its board than pieces. */
  marks?: {
    Overlay: Component<{ frame: Moment; orientation?: Side }>;
    /** Squares whose piece stands aside. */
    shared(frame: Moment): string[];
    /** Where the mover's own mark would step from. */
    stepsFrom(frame: Moment): string | undefined;
    /** The overlay on one square, in words. */
    describe(frame: Moment, square: Square): string[];
  };
  /** Whether play waits at this frame for a notice to be read. */
  lingers?(frame: Moment): boolean;
  /** What the move list adds to the turn of the side to move. */
  turnNote?(frame: Moment): string;
}

type AnyPresenter = Presenter<Setup, Story, AnyFrame>;

type PresenterOf<Game extends GameName> = Presenter<
  Extract<Setup, { game: Game }>,
  Extract<Story, { game: Game }>,
  FrameOf<Game>
>;

/** The bulk of a presenter, which is there only after `loadViews`. */
type Bulk =
  | 'Table'
  | 'Opening'
  | 'puzzles'
  | 'Rules'
  | 'Fields'
  | 'MoreFields'
  | 'Outcome'
  | 'review'
  | 'tab';
export type Views<Game extends GameName> = Pick<PresenterOf<Game>, Bulk>;

export type Presenters = {
  [Game in GameName]: Omit<PresenterOf<Game>, Bulk> & { views(): Promise<Views<Game>> };
};

let presenters: Presenters;

/** The games are built from this folder, which therefore cannot import them. It is handed them. */
export function enlist(all: Presenters): void {
  presenters = all;
}

/** Of one game, or of all. */
export async function loadViews(game?: GameName): Promise<void> {
  const wanted = game ? [presenters[game]] : Object.values(presenters);
  await Promise.all(wanted.map(async (each) => Object.assign(each, await each.views())));
}

/** The presenter of whatever names its game. Give it only that game's set-ups, stories and frames. */
export function presenterOf({ game }: { game: GameName }): AnyPresenter {
  return presenters[game] as unknown as AnyPresenter;
}

export function gameTitle(game: GameName): string {
  return presenterOf({ game }).words().name;
}
