import { z } from 'zod';
import { ConflictError, type SessionStore } from '../db/sessions';
import { deriveSeed } from '../engine/chance';
import { SIDES, type Side } from '../engine/chess/pieces';
import type { GameEvent } from '../engine/events';
import { RuleError, type Awaiting, type Game } from '../engine/game';
import { replay, type AnyFrame, type Story } from '../engine/games';
import type { Level } from '../engine/players/levels';
import { defaultLevel, type Session, type SessionHead } from '../engine/session';
import { summarise } from '../engine/summary';
import type { Workers } from './workers/workers';

/** What a player may ask for. Chance is asked for, never stated. */
export const intentSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), move: z.string().max(8) }),
  z.object({ type: z.literal('chance') }),
  /** The computer plays on for up to `steps` events, for whichever side, within the round. */
  z.object({ type: z.literal('computer'), steps: z.int().min(1).max(50) }),
  z.object({ type: z.literal('draw') }),
  z.object({ type: z.literal('resign'), side: z.enum(SIDES) }),
]);
export type Intent = z.infer<typeof intentSchema>;

export interface View {
  head: SessionHead;
  at: number;
  turn: Side;
  awaiting: Awaiting | null;
  legal: string[];
  story: Story;
  /** Those the asker has not seen. */
  frames: AnyFrame[];
}

/** Seconds. Any more between two events was a break, and is not counted as play. */
const LONGEST_THOUGHT = 120;

/** A session in play. Nothing leaves it that has not been committed. */
export class LiveSession {
  private frames: AnyFrame[] = [];
  private game: Game<Story>;

  constructor(
    public session: Session,
    readonly store: SessionStore,
    private readonly workers: Workers,
  ) {
    this.game = this.replay();
  }

  /** With `since`, only the frames after that many events. */
  view(since = -1): View {
    const { events, ...head } = this.session;
    const { game } = this;
    return {
      head,
      at: events.length,
      turn: game.turn,
      awaiting: game.awaiting,
      legal: game.legal(),
      story: game.story(),
      frames: this.frames.filter((frame) => frame.at > since),
    };
  }

  /** `at` is the event count the player saw. A stale or illegal intent changes nothing. */
  async act(at: number, intent: Intent): Promise<void> {
    if (at !== this.game.at) return;
    if (intent.type === 'computer') return this.playOn(intent.steps);
    if (
      intent.type !== 'chance' &&
      !this.deciders(intent).every((side) => !this.session.players[side].level)
    )
      return;
    const event = intent.type === 'chance' ? this.game.chance(this.session.seed) : intent;
    if (event) this.commit(event);
  }

  /** The computer's move at `level`, or null if none is awaited or the position changed meanwhile. */
  async suggest(level: Level): Promise<string | null> {
    if (this.game.legal().length === 0) return null;
    const { setup, events, seed } = this.session;
    const at = events.length;
    // Not the session's own seed, from which the rolls to come could be worked out.
    const move = await this.workers.runPure('think', {
      setup,
      events,
      level,
      seed: deriveSeed(seed, at),
    });
    return at === this.game.at ? move : null;
  }

  /** Whose decision an intent is. Nobody may take one for the computer. */
  private deciders(intent: Intent): readonly Side[] {
    if (intent.type === 'draw') return SIDES;
    return [intent.type === 'resign' ? intent.side : this.game.turn];
  }

  private async playOn(steps: number): Promise<void> {
    for (let step = 0; step < steps; step++) {
      const { turn } = this.game;
      let event = this.game.chance(this.session.seed);
      if (!event) {
        const move = await this.suggest(this.session.players[turn].level ?? defaultLevel(turn));
        if (!move) return;
        event = { type: 'move', move, by: 'computer' };
      }
      this.commit(event);
      if (!this.frames.at(-1)?.event || this.game.awaiting === 'coin') return;
    }
  }

  private commit(event: GameEvent): void {
    const { session } = this;
    const updatedAt = Date.now();
    const pause = Math.max(0, updatedAt - session.updatedAt) / 1000;
    const events = [...session.events, event];
    const next = {
      ...session,
      events,
      updatedAt,
      seconds: session.seconds + Math.min(pause, LONGEST_THOUGHT),
    };
    try {
      this.game.apply(event);
      this.store.append(next, summarise(this.game.story(), events));
      this.session = next;
    } catch (error) {
      if (error instanceof RuleError) return;
      // The game has run ahead of what is stored.
      if (error instanceof ConflictError) this.session = this.store.find(session.id) ?? session;
      this.game = this.replay();
      throw error;
    }
  }

  private replay(): Game<Story> {
    this.frames = [];
    return replay(this.session.setup, this.session.events, (frame) => this.frames.push(frame));
  }
}
