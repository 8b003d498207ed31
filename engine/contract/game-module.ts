import type { Side } from '../chess/pieces';
import type { Assessment, TurningPoint } from '../core/assessment';
import type { GameEvent } from '../core/events';
import type { Frame, Game } from '../core/game';
import type { Outcome } from '../core/outcome';
import type { CsvRow } from '../formats/csv';
import type { PgnPart } from '../formats/pgn-moves';
import type { Level } from '../players/levels';
import type { Player } from '../players/skills';

/** All that the rest of the app knows of a game. */
export interface GameModule<
  Setup,
  Story extends { game: string },
  Moment extends Frame,
  Rules extends Game<Story>,
  Basis = null,
> {
  /** In English, for exported files and the command line. */
  title: string;
  /** What an exported file calls a player who gave no name. */
  roles: Record<Side, string>;
  /** Whether a round played at a real board can be entered as one event. */
  entersRounds?: true;
  /** The level at which the computer takes over a person's side. */
  standIns(setup: Setup): Record<Side, Level>;
  start(setup: Setup, onFrame?: (frame: Moment) => void): Rules;
  /** The name of the rules in force, for a game that has more than one set. */
  scenarioName(setup: Setup): string | null;
  /** Equal for equal rules, and null where `scenarioName` is. */
  rulesKey(setup: Setup): string | null;
  /** The action of the side awaited. `luck` is any 32 bits, and says nothing of the rolls to come. */
  chooseMove(game: Rules, player: Player, luck: number): string;
  /** How each round has ended, and null for one that has not, or whose ending is not counted. */
  summarise(story: Story): (Outcome | null)[];
  /** `basis` is whatever the game needs to have been simulated first. */
  assess(setup: Setup, events: GameEvent[], basis: Basis): Assessment;
  /** The last of the assessment's chances alone, to see what a move would be worth. */
  chanceAfter(setup: Setup, events: GameEvent[], basis: Basis): number;
  turningPoints(setup: Setup, events: GameEvent[], assessment: Assessment): TurningPoint[];
  pgn(story: Story, frames: Moment[]): PgnPart[];
  /** Its own columns of the table of sessions, and its rows of the table of rounds. */
  rows(story: Story, moves: number): { session: CsvRow; rounds: CsvRow[] };
}
