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

/** Enough for a full room. */
const MOST_REMEMBERED = 500;

/** The games lately thought about, so that each move need not send and replay all the earlier ones. */
const remembered = new Map<string | undefined, Game<Story>>();

/** The computer's next event. Null asks for the whole history, which this thread does not have. */
export function think({ setup, events, levels, seed, sequel }: Question): GameEvent | null {
  const game = sequel?.from ? remembered.get(sequel.key) : replay(setup, events);
  if (!game) return null;
  const known = game.at - (sequel?.from ?? 0);
  if (known < 0 || known > events.length) return null;
  for (const event of events.slice(known)) game.apply(event);

  remembered.delete(sequel?.key);
  remembered.set(sequel?.key, game);
  if (remembered.size > MOST_REMEMBERED) remembered.delete(remembered.keys().next().value);
  return nextEvent(game, levels, seed);
}
