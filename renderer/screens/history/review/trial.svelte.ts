import { SvelteMap } from 'svelte/reactivity';
import type { Mistake, Slip } from '../../../../engine/core/assessment';
import type { GameEvent } from '../../../../engine/core/events';
import type { AnyFrame } from '../../../../engine/games/games';
import { eventKey } from '../../../../engine/records/histories';
import { call, type Input, type Output } from '../../../base/api';

type Question = 'review.legal' | 'review.reply' | 'review.chance';

export const moveEvent = (move: string): GameEvent => ({ type: 'move', move });

/** Another line, tried from one position of a session. It is stored only if it is kept. */
export class Trial {
  /** Of the frame on show, among `frames`. */
  step = $state(0);
  line = $state.raw<Output<'review.try'>>();
  readonly before: AnyFrame;
  private readonly answers = new SvelteMap<string, unknown>();
  /** Counts the lines asked for, so that only the last is shown. */
  private asked = 0;

  constructor(
    private readonly source: Input<'review.open'>,
    readonly recording: Output<'review.open'>,
    /** Of `before`, among the session's frames. */
    readonly index: number,
    /** What review found wrong with the move played here. */
    private readonly fault?: Mistake | Slip,
  ) {
    this.before = recording.frames[index];
  }

  get better(): string | undefined {
    return this.fault?.better;
  }

  /** With one, moves are judged by the pieces that they keep and take, and not by the chance. */
  get slip(): Slip | undefined {
    return this.fault && 'pawns' in this.fault ? this.fault : undefined;
  }

  /** The session's own move here, if it has one. */
  get played(): string | undefined {
    const event = this.recording.events.at(this.before.at);
    return event?.type === 'move' ? event.move : undefined;
  }

  /** The move tried in its place. */
  get first(): string | undefined {
    const event = this.line?.events[0];
    return event?.type === 'move' ? event.move : undefined;
  }

  get frames(): AnyFrame[] {
    return [this.before, ...(this.line?.frames ?? [])];
  }

  get frame(): AnyFrame {
    return this.frames[this.step];
  }

  /** The whole line, from the start of the session. */
  get events(): GameEvent[] {
    return [...this.recording.events.slice(0, this.before.at), ...(this.line?.events ?? [])];
  }

  /** Its own events, as far as the frame on show. */
  get shown(): GameEvent[] {
    return this.line?.events.slice(0, this.frame.at - this.before.at) ?? [];
  }

  get over(): boolean {
    return this.step === this.line?.frames.length && this.line.story.status !== 'playing';
  }

  get legal(): string[] {
    // The end of one round and the start of the next come after the same events.
    const ended = this.frames.at(this.step + 1)?.at === this.frame.at;
    return (!ended && this.answer('review.legal', this.shown)) || [];
  }

  /** The computer's move in the position on show. */
  get reply(): string | undefined {
    if (this.legal.length === 0) return undefined;
    return (this.step === 0 && this.better) || this.answer('review.reply', this.shown);
  }

  /** White's, once it has been worked out. */
  chanceAfter(events: GameEvent[]): number | undefined {
    return this.answer('review.chance', events);
  }

  /** What a first move is worth to the side that makes it, against another. */
  gain(move?: string, against?: string): number | undefined {
    const [own, other] = [move, against].map((it) =>
      it ? this.chanceAfter([moveEvent(it)]) : undefined,
    );
    if (own === undefined || other === undefined) return undefined;
    return this.before.turn === 'white' ? own - other : other - own;
  }

  /** The frame that shows a step and the dice that follow it. */
  settled(step: number): number {
    const type = this.frames.at(step + 1)?.event?.type;
    return type === 'dice' || type === 'refusals' ? this.settled(step + 1) : step;
  }

  async seek(step: number): Promise<void> {
    this.step = Math.max(0, Math.min(this.frames.length - 1, step));
    const { shown, first, played, better } = this;
    const legal = await this.ask('review.legal', shown);
    if (legal.length > 0) await this.ask('review.reply', shown);
    const rivals = [first, played, better].flatMap((move) => (move ? [[moveEvent(move)]] : []));
    for (const events of [shown, ...rivals]) await this.ask('review.chance', events);
  }

  /** Any other move than the line's next takes the place of the rest of it. */
  async play(move: string): Promise<void> {
    const { shown, step } = this;
    const next = this.line?.events.at(shown.length);
    const known = next && eventKey(next) === move;
    if (known || (await this.follow([...shown, moveEvent(move)])))
      void this.seek(this.settled(step + 1));
  }

  /** False if another line has been asked for meanwhile. */
  async follow(events: GameEvent[]): Promise<boolean> {
    const asked = ++this.asked;
    const line = await call('review.try', { source: this.source, at: this.before.at, events });
    if (asked !== this.asked) return false;
    this.line = line;
    this.step = Math.min(this.step, line.frames.length);
    return true;
  }

  private answer<Name extends Question>(name: Name, events: GameEvent[]): Output<Name> | undefined {
    return this.answers.get(keyOf(name, events)) as Output<Name> | undefined;
  }

  private async ask<Name extends Question>(name: Name, events: GameEvent[]): Promise<Output<Name>> {
    const moment = { source: this.source, at: this.before.at, events };
    const answer = this.answer(name, events) ?? (await call<Question>(name, moment));
    this.answers.set(keyOf(name, events), answer);
    return answer as Output<Name>;
  }
}

function keyOf(name: Question, events: GameEvent[]): string {
  return [name, ...events.map(eventKey)].join(' ');
}
