import type { GameEvent } from '../../engine/core/events';
import type { Game } from '../../engine/core/game';
import { nextEvent, type Levels } from '../../engine/games/computer';
import { replay, type Setup, type Story } from '../../engine/games/games';

interface Question {
  setup: Setup;
  events: GameEvent[];
  levels: Levels;
  seed: number;
  /** Names one history, which only ever grows. `events` are then those after the first `from`. */
  sequel?: { key: string; from: number };
}

/** The game last thought about, so that each move need not send and replay all the earlier ones. */
let remembered: { key?: string; game: Game<Story> } | null = null;

/** The computer's next event. Null asks for the whole history, which this thread does not have. */
export function think({ setup, events, levels, seed, sequel }: Question): GameEvent | null {
  if (!sequel?.from) remembered = { key: sequel?.key, game: replay(setup, events) };
  else {
    if (remembered?.key !== sequel.key) return null;
    const { game } = remembered;
    const known = game.at - sequel.from;
    if (known < 0 || known > events.length) return null;
    for (const event of events.slice(known)) game.apply(event);
  }
  return nextEvent(remembered.game, levels, seed);
}
