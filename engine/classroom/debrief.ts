import { wealth } from '../chess/army';
import { booksOf, heldIn, type Books } from '../citizens/books';
import { wayOf, type Way } from '../citizens/choosing';
import { rulesKey } from '../citizens/identity';
import { usualLevels, type Scenario } from '../citizens/scenario';
import type { CitizensStory } from '../citizens/story';
import { isEnteredThrow } from '../core/events';
import { replay } from '../games/games';
import { isLife } from '../games/lives';
import type { Session } from '../games/session';
import type { Level } from '../players/levels';
import type { Question } from '../simulation/odds';
import { sum } from '../simulation/statistics';
import type { Generation } from '../society/society';
import { countGame, type CountedGame } from './refusals';
import type { Team, TeamWork } from './team';

/** A team is given by its place among the debrief's, from 1. People know it by its `teamLabel`. */
export interface Life {
  id: string;
  team: number;
  status: CitizensStory['status'];
  /** At the start of each round. */
  wealth: number[];
  books: Books;
  /** In the latest round: on the board, in reserve and as captures. */
  held: number;
  roundsLostToDice: number;
  /** Of Xin's. */
  moves: number;
  movesByHand: number;
  /** Played at a real board, so their moves are not known. */
  roundsEntered: number;
  throwsEntered: number;
  seed: number;
  way: Way;
}

/** The lives that were lived under the same rules against the same opponent. */
export interface Cohort {
  scenario: Scenario;
  /** The opponent's level; where people played Entropy, the simulator's usual one. */
  entropy: Level;
  /** Whether people played Entropy. */
  byPeople: boolean;
  lives: Life[];
  /** One for each student who made one, however many lives their team lived. */
  predictions: number[];
}

/** The teams that chose one estate tax, which is in per cent. */
export interface Levy {
  tax: number;
  teams: number[];
  predictions: number[];
}

export interface Debrief {
  teams: Team[];
  /** The poorest birth first. */
  cohorts: Cohort[];
  games: (CountedGame & { team: number })[];
  /** The lowest first. */
  levies: Levy[];
}

export function predictionsOf({ students }: Team): number[] {
  return students.flatMap(({ prediction }) => prediction ?? []);
}

export function meanOf(values: number[]): number | null {
  return values.length > 0 ? sum(values) / values.length : null;
}

function lifeOf({ id, setup, events, seed }: Session, team: number): Life | null {
  const game = replay(setup, []);
  const moves = events.filter((event) => {
    const xins = event.type === 'move' && game.turn === 'white';
    game.apply(event);
    return xins;
  });
  const story = game.story();
  if (!isLife(story)) return null;
  return {
    id,
    team,
    status: story.status,
    wealth: story.rounds.map(({ ledger }) => wealth(ledger.army)),
    books: booksOf(story),
    held: heldIn(story.rounds[story.rounds.length - 1]),
    roundsLostToDice: story.rounds.filter(({ end }) => end === 'dice').length,
    moves: moves.length,
    movesByHand: moves.filter((event) => event.type === 'move' && !event.by).length,
    roundsEntered: story.rounds.filter(({ entered }) => entered).length,
    throwsEntered: events.filter(isEnteredThrow).length,
    seed,
    way: wayOf(story.scenario, events),
  };
}

function cohortsOf(works: TeamWork[]): Cohort[] {
  const cohorts = new Map<string, Cohort>();
  for (const [index, { team, sessions }] of works.entries()) {
    for (const session of sessions) {
      const life = lifeOf(session, index + 1);
      if (!life || !isLife(session.setup)) continue;
      const { scenario } = session.setup;
      const entropy = session.players.black.level ?? usualLevels(scenario).entropy;
      const byPeople = !session.players.black.level;
      const key = rulesKey(scenario) + (byPeople ? '' : entropy);
      const cohort = cohorts.get(key) ?? {
        scenario,
        entropy,
        byPeople,
        lives: [],
        predictions: [],
      };
      cohorts.set(key, cohort);
      cohort.lives.push(life);
      if (session === sessions[0]) cohort.predictions.push(...predictionsOf(team));
    }
  }
  return [...cohorts.values()].sort((a, b) => a.lives[0].wealth[0] - b.lives[0].wealth[0]);
}

function leviesOf(teams: Team[]): Levy[] {
  const levies = new Map<number, Levy>();
  for (const [index, team] of teams.entries()) {
    const { tax, begun } = team;
    if (tax === undefined || !begun) continue;
    const levy = levies.get(tax) ?? { tax, teams: [], predictions: [] };
    levies.set(tax, levy);
    levy.teams.push(index + 1);
    levy.predictions.push(...predictionsOf(team));
  }
  return [...levies.values()].sort((a, b) => a.tax - b.tax);
}

export function debrief(works: TeamWork[]): Debrief {
  const teams = works.map(({ team }) => team);
  const games = works.flatMap(({ sessions }, index) =>
    sessions.flatMap((session) => {
      const game = countGame(session);
      return game ? { ...game, team: index + 1 } : [];
    }),
  );
  return { teams, cohorts: cohortsOf(works), games, levies: leviesOf(teams) };
}

/** A life that is still going is neither won nor lost. */
export function cohortResults({ lives }: Cohort): {
  won: number;
  finished: number;
  playing: number;
} {
  const count = (status: Life['status']): number =>
    lives.filter((life) => life.status === status).length;
  const playing = count('playing');
  return { won: count('xin-won'), finished: lives.length - playing, playing };
}

/** What a cohort's predictions are set beside. */
export function questionFor({ scenario, entropy }: Pick<Cohort, 'scenario' | 'entropy'>): Question {
  return { scenario, levels: { ...usualLevels(scenario), entropy } };
}

/** What a society's predictions are set beside: the share of its last generation that wins. */
export function lastGenerationWins(society: Generation[]): number {
  const { endings } = society[society.length - 1];
  return endings.filter(({ won }) => won).length / endings.length;
}
