import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Side } from '../../engine/chess/pieces';
import type { Lesson } from '../../engine/classroom/lesson';
import type { PairPlace, Proposal } from '../../engine/classroom/pair';
import {
  isPast,
  type Controls,
  type DeviceRecord,
  type Ending,
  type FromDevice,
  type TeamStep,
} from '../../engine/classroom/room';
import { lifeIds, type Team } from '../../engine/classroom/team';
import type { Context } from '../app/context';
import { AppError, settle, type Settled } from '../base/failure';
import type { Client, Device } from '../gateway/clients';
import { STUDENT_CALLS } from '../gateway/student-calls';
import type { GuessPace } from './guess-pace';
import { LIMITS } from './limits';
import { refusal, type Link } from './link';
import type { Pairs } from './pairs';
import { checkCost, checkSide, stepOfCall, type Half } from './permits';
import type { Roll } from './roll';
import type { Threads } from './threads';

type Call = Extract<FromDevice, { type: 'call' }>;

/** What a student needs of the room. */
export interface Host {
  context: Context;
  lesson?: Lesson;
  controls: Controls;
  roll: Roll;
  pairs: Pairs<Student>;
  threads: Threads;
  teamGuesses: GuessPace;
  /** The teams whose lives the computer is finishing. */
  finishing: Set<string>;
  /** False once the room has closed. */
  stands(): boolean;
  /** Throws unless this team may sit at a device. */
  admit(team: Team, how?: 'new', place?: PairPlace): void;
  /** Whether a device that stood in the way of `admit` turns out to be dead. */
  foundDead(): Promise<boolean>;
  /** A student's team is stored as come or gone. */
  seated(student: Student): void;
}

/** One token's holder, across its links: a client of the gateway whose numbered calls each act once. */
export class Student implements Device {
  readonly events = new EventEmitter<{ reset: [] }>();
  readonly workers: Device['workers'];
  link?: Link;
  /** Its team has left, or the room has put it out. */
  gone = false;
  /** While it looks for a partner: its student's nickname, and the code that finds it. */
  seeking?: { name: string; code: string };
  private readonly client: Client = {
    rank: () => 'student',
    device: this,
    send: (topic, news) => this.link?.send({ type: 'broadcast', topic, news }),
  };
  private readonly unanswered = new Set<number>();
  private readonly held = new Set<{ step: TeamStep; release: () => void }>();
  private last: number;
  private calledAt = performance.now();
  /** When it will have rested enough for the time that its calls took on the main thread. */
  private restedAt = 0;
  private line: Promise<unknown> = Promise.resolve();
  private toldWaiting = false;
  private toldOfPair = '';

  constructor(
    private readonly room: Host,
    /** The hash of its token. */
    readonly id: string,
    public record: DeviceRecord,
  ) {
    this.workers = room.threads.shareOf(this);
    this.last = Math.max(0, ...record.acted);
  }

  get lesson(): string | null {
    return this.room.lesson?.id ?? null;
  }

  get team(): string | null {
    return this.record.team;
  }

  get place(): PairPlace | null {
    return this.record.place ?? null;
  }

  get accompanied(): boolean {
    return this.room.pairs.partnerOf(this) !== undefined;
  }

  get atHold(): boolean {
    const { hold } = this.room.controls;
    const steps = [this.step, ...Array.from(this.held, ({ step }) => step)];
    return hold !== null && steps.some((step) => isPast(step, hold));
  }

  mayOpen(session: string): boolean {
    return this.team === null ? !!this.sideIn(session) : lifeIds(this.team).includes(session);
  }

  sideIn(session: string): Side | undefined {
    return this.room.pairs.sideIn(this, session);
  }

  agrees(proposal: Proposal): boolean {
    return this.place === null || this.room.pairs.agrees(this, proposal);
  }

  sit(team: Team | null, how?: 'new', place?: PairPlace): void {
    if (team) this.room.admit(team, how, place);
    this.record = { ...this.record, team: team?.id ?? null, place };
    this.seeking = undefined;
  }

  /** As `sit`, for a friend, or by its partner's call. */
  pairUp(team: string | null, place: PairPlace | undefined): void {
    const record = { ...this.record, team, place };
    this.room.context.store.devices.put(this.id, record);
    this.record = record;
    this.seeking = undefined;
  }

  connect(link: Link, token: string): void {
    this.link?.end('replaced');
    this.link = link;
    link.onmessage = (message) => message.type === 'call' && void this.answer(message, link);
    link.send({ type: 'welcome', token, last: this.last });
    this.obey(true);
    this.toldOfPair = '';
    this.tellPair();
  }

  end(why: Ending): void {
    this.gone = true;
    this.link?.end(why);
    this.events.emit('reset');
    this.obey();
  }

  /** Lets through the calls that may now go on, and tells the device if anything has changed for it. */
  obey(controlsChanged = false): void {
    for (const call of this.held) {
      if (this.forbids(call.step)) continue;
      this.held.delete(call);
      call.release();
    }
    const waiting = this.held.size > 0 || this.forbids(this.step);
    if (controlsChanged || waiting !== this.toldWaiting)
      this.link?.send({ type: 'controls', controls: this.room.controls, waiting });
    this.toldWaiting = waiting;
  }

  /** Tells it, and its partner, what has changed between them. */
  tellPair(): void {
    const { pairs } = this.room;
    if (this.gone) return;
    for (const each of [this, pairs.partnerOf(this)]) {
      // A repair may have the database. The room's next look tries again.
      const found = each?.link?.open && settle(() => pairs.newsFor(each));
      if (!found || 'failure' in found) continue;
      const news = found.value;
      const telling = JSON.stringify(news);
      if (telling !== each.toldOfPair) each.link?.send({ type: 'pair', news });
      each.toldOfPair = telling;
    }
  }

  /** Frees its session if it is not in use. The next call opens it again. */
  tidy(now: number): void {
    const dropped = !this.link?.open && now - (this.link?.heardAt ?? 0) > LIMITS.dropped;
    const idle = this.unanswered.size === 0 && now - this.calledAt > LIMITS.idle;
    if (dropped || idle) this.events.emit('reset');
  }

  private get step(): TeamStep {
    return this.room.roll.entries.get(this.team ?? '')?.view.step ?? 'begin';
  }

  private get half(): Half {
    const { context, pairs } = this.room;
    const game = pairs.gameOf(this.team);
    const student = context.store.teams.find(this.team ?? '')?.students[this.place ?? 0].id;
    return { student, game, side: game && this.sideIn(game.session.id) };
  }

  private hasBegun(): boolean {
    // A repair may have the database.
    const found = settle(() => this.room.context.store.teams.find(this.team ?? ''));
    return 'failure' in found || found.value?.begun === true;
  }

  private forbids(step: TeamStep): boolean {
    const { paused, hold } = this.room.controls;
    if (this.gone) return false;
    return (
      paused || (hold !== null && isPast(step, hold)) || this.room.finishing.has(this.team ?? '')
    );
  }

  private async answer(call: Call, link: Link): Promise<void> {
    const { n } = call;
    // Its answer will go to whichever link the device has by then.
    if (this.unanswered.has(n)) return;
    if (this.unanswered.size >= LIMITS.unanswered)
      return link.send({ type: 'answer', n, ...refusal({ code: 'tooFast' }) });
    this.unanswered.add(n);
    this.last = Math.max(this.last, n);
    this.calledAt = performance.now();

    const before = this.team;
    const settled = await this.inTurn(call, link.address);
    this.unanswered.delete(n);
    this.link?.send({ type: 'answer', n, ...settled });
    this.tellPair();
    if (call.name === 'team.leave' && 'value' in settled && before !== this.team) this.end('left');
  }

  private async inTurn(call: Call, address: string): Promise<Settled<unknown>> {
    const { room } = this;
    // In the order they came, and a turn of the event loop apart.
    await (this.line = this.line.then(async () => {
      await room.threads.mainTurn();
      const rest = this.restedAt - performance.now();
      if (rest > 0) await sleep(rest);
    }));

    const step = stepOfCall(call.name, call.payload, () => this.hasBegun());
    if (step && this.forbids(step))
      await new Promise<void>((release) => {
        this.held.add({ step, release });
        this.obey();
      });

    if (STUDENT_CALLS.get(call.name)?.simulates)
      return room.threads.simulations.run(this, () => this.dispatch(call));
    if (!STUDENT_CALLS.get(call.name)?.guesses) return this.dispatch(call);
    const outcome = Promise.withResolvers<Settled<unknown>>();
    await room.teamGuesses.take(address, async () => {
      let settled = await this.dispatch(call);
      if ('failure' in settled && (await room.foundDead())) settled = await this.dispatch(call);
      outcome.resolve(settled);
      // A try that was refused unread must not keep others waiting.
      return 'failure' in settled && LOOKED_AT.includes(settled.failure.reason?.code ?? '');
    });
    return outcome.promise;
  }

  private dispatch({ n, name, payload }: Call): Promise<Settled<unknown>> {
    const { room, client } = this;
    const { writes } = STUDENT_CALLS.get(name) ?? {};
    const { acted } = this.record;
    const repeat =
      writes && (acted.includes(n) || (acted.length === LIMITS.unanswered && n < acted[0]));
    const began = performance.now();

    const asked = repeat ? (['team.desk', undefined] as const) : ([name, payload] as const);
    const settled = room.context.dispatch(client, ...asked, (run) => {
      if (this.gone || !room.stands()) throw new AppError('invalid', { code: 'notNow' });
      if (repeat) return writes === 'desk' ? run() : room.context.store.teams.find(this.team ?? '');
      checkCost(name, payload, room.lesson);
      if (this.place !== null) checkSide(name, payload, this.half);
      return writes ? this.write(n, run) : run();
    });

    const { share, grace } = LIMITS.thread;
    const now = performance.now();
    this.restedAt = Math.max(this.restedAt, now - grace / share) + (now - began) / share;
    return settled;
  }

  /** The change, its number and the device's seat are stored together or not at all. */
  private write(n: number, run: () => unknown): unknown {
    const { db, devices } = this.room.context.store;
    const before = this.record;
    let value: unknown;
    try {
      db.transaction(() => {
        value = run();
        const acted = [...before.acted, n].sort((a, b) => a - b).slice(-LIMITS.unanswered);
        this.record = { ...this.record, acted };
        if (before.team && !this.team) devices.remove(this.id);
        else devices.put(this.id, this.record);
      }).immediate();
    } catch (error) {
      this.record = before;
      throw error;
    }
    if (before.team !== this.team || before.place !== this.record.place) this.room.seated(this);
    return value;
  }
}

/** The refusals that tell a guesser something about a code. */
const LOOKED_AT = ['wrongCode', 'teamInUse', 'teamHandedIn', 'wrongPartnerCode', 'whichOfPair'];
