/** The one place that knows which games exist. */
import { z } from 'zod';
import { BartlebyGame } from './bartleby/game';
import { optionsSchema, type BartlebyFrame, type BartlebyStory } from './bartleby/story';
import { CitizensGame } from './citizens/game';
import { scenarioSchema } from './citizens/scenario';
import type { CitizensFrame, CitizensStory } from './citizens/story';
import type { GameEvent } from './events';
import { RuleError, type Game } from './game';

export const setupSchema = z.discriminatedUnion('game', [
  z.object({ game: z.literal('citizens'), scenario: scenarioSchema }),
  z.object({ game: z.literal('bartleby'), options: optionsSchema }),
]);
export type Setup = z.infer<typeof setupSchema>;

export type Story = CitizensStory | BartlebyStory;
export type AnyFrame = CitizensFrame | BartlebyFrame;

/** A record that cannot be read or replayed. */
export class RecordError extends Error {
  override name = 'RecordError';
  /** The index of the event at fault, or null when the fault is not in an event. */
  readonly event: number | null;

  constructor(message: string, event: number | null = null) {
    super(message);
    this.event = event;
  }
}

export function startGame(setup: Setup, onFrame?: (frame: AnyFrame) => void): Game<Story> {
  return setup.game === 'citizens'
    ? new CitizensGame(setup.scenario, onFrame)
    : new BartlebyGame(setup.options, onFrame);
}

/** Throws a `RecordError` at the first event that breaks the rules. */
export function replay(
  setup: Setup,
  events: Iterable<GameEvent>,
  onFrame?: (frame: AnyFrame) => void,
): Game<Story> {
  const game = startGame(setup, onFrame);
  try {
    for (const event of events) game.apply(event);
  } catch (error) {
    throw error instanceof RuleError ? new RecordError(error.message, game.at) : error;
  }
  return game;
}
