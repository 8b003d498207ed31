import { z } from 'zod';
import type { SessionStore } from '../db/sessions';
import { SIDES, type Side } from '../engine/chess/pieces';
import type { GameEvent } from '../engine/events';
import { RuleError, type Awaiting, type Game } from '../engine/game';
import { replay, type AnyFrame, type Story } from '../engine/games';
import type { Session, SessionHead } from '../engine/session';
import { summarise } from '../engine/summary';

/** What a player may ask for. Chance is asked for, never stated. */
export const intentSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), move: z.string().max(8) }),
  z.object({ type: z.literal('chance') }),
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

/** A session in play. Nothing leaves it that has not been committed. */
export class LiveSession {
  private frames: AnyFrame[] = [];
  private game: Game<Story>;

  constructor(
    readonly session: Session,
    private readonly store: SessionStore,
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
  act(at: number, intent: Intent): void {
    if (at !== this.game.at) return;
    const event = intent.type === 'chance' ? this.game.chance(this.session.seed) : intent;
    if (event) this.commit([event]);
  }

  private commit(events: GameEvent[]): void {
    const { session } = this;
    const now = Date.now();
    try {
      for (const event of events) this.game.apply(event);
      this.store.append(
        session.id,
        session.events.length,
        events,
        summarise(this.game.story()),
        now,
      );
    } catch (error) {
      // Back to what is really stored.
      Object.assign(session, this.store.find(session.id));
      this.game = this.replay();
      if (error instanceof RuleError) return;
      throw error;
    }
    session.events.push(...events);
    session.updatedAt = now;
  }

  private replay(): Game<Story> {
    this.frames = [];
    return replay(this.session.setup, this.session.events, (frame) => this.frames.push(frame));
  }
}
