import type { Assessment, TurningPoint } from '../../engine/core/assessment';
import type { GameEvent } from '../../engine/core/events';
import { chooseMove } from '../../engine/games/computer';
import { moduleOf, replay, type AnyBasis, type Setup } from '../../engine/games/games';
import type { Session } from '../../engine/games/session';
import type { Level } from '../../engine/players/levels';

interface Task {
  setup: Setup;
  events: GameEvent[];
  basis: AnyBasis;
}

export function assessSession({ setup, events, basis }: Task): Assessment & {
  turningPoints: TurningPoint[];
} {
  const game = moduleOf(setup);
  const assessment = game.assess(setup, events, basis);
  return {
    ...assessment,
    turningPoints: game.turningPoints(setup, events, assessment),
  };
}

export function chanceAfterMove({ setup, events, basis }: Task): number {
  return moduleOf(setup).chanceAfter(setup, events, basis);
}

/** For a person's side: sound, and quick enough to wait for at every step of a trial. */
const ADVISER: Level = 'club';

/** What the computer would play next. For a side that it played, that is at the same level. */
export function replyTo(line: Pick<Session, 'setup' | 'events' | 'players' | 'seed'>): string {
  const game = replay(line.setup, line.events);
  return chooseMove(game, line.players[game.turn].level ?? ADVISER, line.seed);
}
