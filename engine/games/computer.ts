import type { Side } from '../chess/pieces';
import type { GameEvent } from '../core/events';
import { awaitsMove, type Game } from '../core/game';
import { raised, type Level } from '../players/levels';
import { luckOf } from '../players/luck';
import { playerAt } from '../players/skills';
import { moduleOf, startGame, type Setup, type Story } from './games';

export type Levels = Record<Side, Level>;

let giveWay: (() => void) | undefined;

/** Lets a thread that plays in bulk be held up between any two events. */
export function beforeEachEvent(wait: () => void): void {
  giveWay = wait;
}

/**
 * What happens next if the computer plays both sides: the throw that is due, its choice or its move. The
 * table, the attract loop and the simulator all ask here, so one seed gives them one game.
 */
export function nextEvent(game: Game<Story>, levels: Levels, seed: number): GameEvent {
  giveWay?.();
  return (
    game.chance(seed) ??
    game.computersChoice?.() ?? {
      type: 'move',
      move: chooseMove(game, levels[game.turn], seed),
      by: 'computer',
    }
  );
}

/** The move or placement now awaited. It depends on the game's history, level and seed alone. */
export function chooseMove(game: Game<Story>, level: Level, seed: number): string {
  if (!awaitsMove(game)) throw new Error('No move is awaited.');
  const player = playerAt(raised(level, game.levelsGained ?? 0));
  return moduleOf(game).chooseMove(game, player, luckOf(seed, game.at));
}

/** Plays to the end. The events go to `events`, if given. */
export function playOn(
  game: Game<Story>,
  levels: Levels,
  seed: number,
  events?: GameEvent[],
): void {
  while (game.awaiting) {
    const event = nextEvent(game, levels, seed);
    game.apply(event);
    events?.push(event);
  }
}

/** A whole session of any game. */
export function playOut({
  setup,
  levels,
  seed,
}: {
  setup: Setup;
  levels: Levels;
  seed: number;
}): GameEvent[] {
  const events: GameEvent[] = [];
  playOn(startGame(setup), levels, seed, events);
  return events;
}
