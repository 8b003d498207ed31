import { z } from 'zod';
import { ConflictError, type SessionStore } from '../../db/history/sessions';
import { SIDES, type Side } from '../../engine/chess/pieces';
import {
  offerName,
  roundEventSchema,
  throwSchemas,
  type GameEvent,
} from '../../engine/core/events';
import { awaitsMove, RuleError, type Awaiting, type Game } from '../../engine/core/game';
import { makePatch, type StoryPatch } from '../../engine/core/story-patch';
import { nextEvent, type Levels } from '../../engine/games/computer';
import { realNow } from '../../engine/games/entries';
import { moduleOf, replay, type AnyFrame, type Story } from '../../engine/games/games';
import { isUnaided, type Session, type SessionHead } from '../../engine/games/session';
import { countThrows, summaryOf, type Throws } from '../../engine/games/summary';
import { MAX_EVENTS } from '../../engine/records/session-file';
import { AppError } from '../base/failure';
import type { Workers } from '../workers/workers';
import { ComputerPlayer } from './computer-player';

/** What a player may ask for. Chance is asked for, and stated only where people throw their own. */
const intentSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), move: z.string().max(8) }),
  z.object({ type: z.literal('chance') }),
  z.object({ type: z.literal('choice'), offer: offerName }),
  /** The computer plays on for up to `steps` events, for whichever side, within the round. */
  z.object({ type: z.literal('computer'), steps: z.int().min(1).max(50) }),
  z.object({
    type: z.literal('enter'),
    event: z.discriminatedUnion('type', [...throwSchemas, roundEventSchema]),
  }),
  /** Only asks what has happened since, as a table must when someone else plays at it too. */
  z.object({ type: z.literal('look') }),
  z.object({ type: z.literal('draw') }),
  z.object({ type: z.literal('resign'), side: z.enum(SIDES) }),
]);
export type Intent = z.infer<typeof intentSchema>;

export const actSchema = z.object({ id: z.string(), at: z.int().min(0), intent: intentSchema });

interface Moment {
  at: number;
  turn: Side;
  awaiting: Awaiting | null;
  legal: string[];
  /** Whose refusals are awaited, where people may throw for them. */
  mustRoll?: string[];
  /** Unfinished, but as long as a session file may be. */
  full: boolean;
  /** Those the asker has not seen. */
  frames: AnyFrame[];
}

export interface View extends Moment {
  head: SessionHead;
  /** At which the computer plays each side, or stands in for its player. */
  levels: Levels;
  story: Story;
  /** Whether its rounds are entered from a real board. */
  atBoard: boolean;
}

export interface Seat extends View {
  /** Outside exhibits and lessons, where moves may be taken back and arrows drawn. */
  takeBacksAllowed: boolean;
  /** The only side that is played here, when the other is on another device. */
  side?: Side;
}

/** The answer to an intent. Its size does not grow with the session. */
export interface Update extends Moment {
  patch: StoryPatch;
}

/** All that follows from the stored events. */
interface Derived {
  game: Game<Story>;
  frames: AnyFrame[];
  throws: Throws;
  computer: ComputerPlayer;
}

/** Seconds. Any more between two events was a break, and is not counted as play. */
const LONGEST_THOUGHT = 120;

/** Milliseconds. A batch ends after this, so that Stop finds little played that was not shown. */
const LONGEST_BATCH = 40;

const HINTING: Levels = { white: 'grandmaster', black: 'grandmaster' };

/** A session in play. Nothing leaves it that has not been committed. */
export class LiveSession {
  private state: Derived;
  private playing = new AbortController();
  private hinting: { search: AbortController; move: Promise<string | null> } | null = null;

  constructor(
    public session: Session,
    readonly store: SessionStore,
    private readonly workers: Pick<Workers, 'runPure'>,
    /** For a twin: its choice, or null while the life that it follows has yet to make its own. */
    private readonly choose?: (game: Game<Story>) => GameEvent | null,
  ) {
    this.session = { ...session, events: [...session.events] };
    this.state = this.replay();
  }

  /** With `since`, only the frames after that many events. */
  view(since = -1): View {
    const { events, ...head } = this.session;
    const story = this.game.story();
    const atBoard = realNow(events, head.real) === 'board';
    return { ...this.moment(since), at: events.length, head, levels: this.levels, story, atBoard };
  }

  /** `at` is the event count the player saw. A stale or illegal intent changes nothing. */
  async act(at: number, intent: Intent): Promise<Update> {
    const seen = at === this.game.at ? this.game.story() : null;
    // A longer session could be exported, but never imported.
    if (this.full && intent.type !== 'look')
      throw new AppError('invalid', { code: 'sessionFull', limit: MAX_EVENTS });
    if (seen) {
      this.checkAllowed(intent);
      if (intent.type === 'computer') await this.playOn(intent.steps);
      else if (intent.type !== 'look') this.decide(intent);
    }
    return { ...this.moment(at), patch: makePatch(seen, this.game.story()) };
  }

  /**
   * Master's move, or with `typical` the stand-in's, whose play the odds assume. Null if none is
   * awaited or it is no longer wanted. Askers share one search.
   */
  hint(typical = false): Promise<string | null> {
    if (this.hinting) return this.hinting.move;
    if (this.game.legal().length === 0 || isUnaided(this.session)) return Promise.resolve(null);
    const search = new AbortController();
    const move = this.state.computer
      .next(this.session, typical ? this.levels : HINTING, search.signal)
      .then((event) => (event?.type === 'move' ? event.move : null))
      .finally(() => {
        if (this.hinting?.search === search) this.hinting = null;
      });
    this.hinting = { search, move };
    return move;
  }

  setUnaided(unaided: boolean): void {
    this.stop();
    this.store.annotate(this.session.id, { unaided });
    this.session = { ...this.session, unaided };
  }

  /** Nothing that the computer has been asked to play is committed after this. */
  stopPlaying(): void {
    this.playing.abort();
  }

  stop(): void {
    this.stopPlaying();
    this.stopHinting();
  }

  private get game(): Game<Story> {
    return this.state.game;
  }

  private get full(): boolean {
    return this.game.awaiting !== null && this.game.at >= MAX_EVENTS;
  }

  private get levels(): Levels {
    const { players, setup } = this.session;
    const standIns = moduleOf(setup).standIns(setup);
    return {
      white: players.white.level ?? standIns.white,
      black: players.black.level ?? standIns.black,
    };
  }

  private moment(since: number): Moment {
    const { game, frames } = this.state;
    const { full } = this;
    const due = this.session.real && game.chance(0);
    return {
      at: game.at,
      turn: game.turn,
      awaiting: game.awaiting,
      legal: full ? [] : game.legal(),
      ...(due && due.type === 'refusals' && { mustRoll: Object.keys(due.rolls) }),
      full,
      frames: frames.slice(frames.findLastIndex((frame) => frame.at <= since) + 1),
    };
  }

  private stopHinting(): void {
    this.hinting?.search.abort();
    this.hinting = null;
  }

  private checkAllowed(intent: Intent): void {
    const { events, players } = this.session;
    const real = realNow(events, this.session.real);
    const { awaiting, turn } = this.game;
    if (intent.type === 'enter') {
      const { type } = intent.event;
      // At a real board a stored roll would begin the round, which could then not be entered.
      const allowed =
        real === 'board'
          ? type !== 'dice'
          : real && type !== 'round' && (type === 'coin' || !players[turn].level);
      if (!allowed) throw new AppError('invalid', { code: 'notEntered' });
    } else if (real === 'board' && intent.type !== 'choice' && intent.type !== 'computer') {
      if (intent.type !== 'chance' || awaiting === 'dice')
        throw new AppError('invalid', { code: 'atRealBoard' });
    }
  }

  private decide(intent: Exclude<Intent, { type: 'computer' | 'look' }>): void {
    if (intent.type === 'enter') {
      const { event } = intent;
      this.commit(event.type === 'round' ? event : { ...event, entered: true }, true);
      return;
    }
    if (intent.type === 'chance') {
      const event = this.game.chance(this.session.seed);
      if (event) this.commit(event);
      return;
    }
    // Nobody may take a decision for the computer.
    if (intent.type === 'choice') {
      if (!this.session.players.white.level) this.commit(intent, true);
      return;
    }
    const deciders =
      intent.type === 'draw' ? SIDES : [intent.type === 'resign' ? intent.side : this.game.turn];
    if (deciders.some((side) => this.session.players[side].level)) return;
    if (this.commit(intent)) this.stopPlaying();
  }

  private async playOn(steps: number): Promise<void> {
    if (isUnaided(this.session)) return;
    this.stop();
    const { signal } = (this.playing = new AbortController());
    const until = performance.now() + LONGEST_BATCH;
    for (let step = 0; step < steps && this.game.awaiting && !this.full; step++) {
      const { game, levels, session } = this;
      // A throw takes no thought, so it is not worth the trip to a thread.
      const event = awaitsMove(game)
        ? await this.state.computer.next(session, levels, signal)
        : game.awaiting === 'choice' && this.choose
          ? this.choose(game)
          : nextEvent(game, levels, session.seed);
      if (!event || signal.aborted) return;
      this.commit(event);
      const { awaiting } = this.game;
      const roundEnded =
        !this.state.frames.at(-1)?.event || awaiting === 'coin' || awaiting === 'choice';
      if (roundEnded || performance.now() > until) return;
    }
  }

  /** False for an event that breaks the rules, unless it is to be refused `withReason`. */
  private commit(event: GameEvent, withReason = false): boolean {
    const { session, state } = this;
    try {
      state.game.apply(event);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      if (withReason && error.reason) throw new AppError('invalid', error.reason);
      return false;
    }
    const updatedAt = Date.now();
    const pause = Math.max(0, updatedAt - session.updatedAt) / 1000;
    const next = {
      ...session,
      updatedAt,
      seconds: session.seconds + Math.min(pause, LONGEST_THOUGHT),
    };
    this.stopHinting();
    session.events.push(event);
    state.throws = countThrows([event], state.throws);
    try {
      this.store.append(next, summaryOf(state.game.story(), state.throws));
    } catch (error) {
      // The game has run ahead of what is stored.
      session.events.pop();
      this.stopPlaying();
      if (error instanceof ConflictError) this.session = this.store.find(session.id) ?? session;
      this.state = this.replay();
      throw error;
    }
    this.session = next;
    return true;
  }

  private replay(): Derived {
    const { setup, events } = this.session;
    const frames: AnyFrame[] = [];
    const game = replay(setup, events, (frame) => frames.push(frame));
    return {
      game,
      frames,
      throws: countThrows(events),
      computer: new ComputerPlayer(this.workers),
    };
  }
}
