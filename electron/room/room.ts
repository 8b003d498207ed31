import { Erased } from '../../db/classroom/erased';
import type { Store } from '../../db/store';
import type { Lesson } from '../../engine/classroom/lesson';
import type { Match, PairPlace } from '../../engine/classroom/pair';
import type { Controls, RoomRecord, RoomView, TeamView } from '../../engine/classroom/room';
import type { Team } from '../../engine/classroom/team';
import { sameGroup } from '../../engine/games/group';
import type { Context } from '../app/context';
import { AppError, codeOf, messageOf } from '../base/failure';
import { log } from '../base/log';
import { addressesOf } from './addresses';
import { Entrance } from './entrance';
import { finishLives } from './finish';
import { GuessPace } from './guess-pace';
import { LIMITS } from './limits';
import { Pairs } from './pairs';
import { Roll } from './roll';
import { listen, type Server } from './server';
import type { Host, Student } from './student';
import { Threads } from './threads';

/** Milliseconds between looks at what has changed, and at this machine's addresses. */
const [TICK, ADDRESS_TICK] = [500, 3000];
/** Milliseconds for which a timer that has run out is still shown. */
const TIME_UP = 30_000;

export interface Where {
  host: string;
  port: number;
  /** Whether any free port will do, if that one is taken. */
  orAny: boolean;
  /** The students' page, as built. */
  root: string;
}

const isSameRun = (a: Lesson, b: Lesson): boolean => a.run === b.run && sameGroup(a.group, b.group);

/** A device that has no place has the whole team. */
const overlap = (a: PairPlace | null, b: PairPlace | null): boolean =>
  a === null || b === null || a === b;

/** An open room: its lesson, what the teacher imposes, and what the teacher sees. */
export class Room implements Host {
  lesson?: Lesson;
  private closed = false;
  private stopped?: Promise<void>;
  readonly roll: Roll;
  readonly pairs: Pairs<Student>;
  readonly threads: Threads;
  readonly teamGuesses = new GuessPace(LIMITS.teamGuesses);
  readonly finishing = new Set<string>();
  private readonly entrance: Entrance;
  private store: Store;
  private server?: Server;
  private ticking?: NodeJS.Timeout;
  private stopFinishing?: AbortController;
  private found = { at: -Infinity, addresses: [] as RoomView['addresses'] };
  private told = '';

  constructor(
    readonly context: Context,
    private record: RoomRecord,
    private readonly where: Where,
  ) {
    this.store = context.store;
    this.lesson = context.store.lessons.find(record.lesson ?? '');
    this.roll = new Roll(context);
    this.pairs = new Pairs(context, this);
    this.threads = new Threads(context);
    this.entrance = new Entrance(this, record.code);
  }

  async open(): Promise<void> {
    const { host, port, orAny, root } = this.where;
    const on = (port: number): Promise<Server> =>
      listen({ host, port }, root, (link) => this.entrance.greet(link));
    try {
      this.server = await on(port).catch((error: unknown) => {
        if (orAny && ['EADDRINUSE', 'EACCES'].includes(codeOf(error))) return on(0);
        throw error;
      });
    } catch (error) {
      const address = `${host}:${port}`;
      throw new AppError('invalid', { code: 'cannotListen', address, aside: messageOf(error) });
    }
    try {
      const url = this.record.url || (this.addresses().at(0)?.url ?? '');
      this.keep({ port: this.server.port, url });
    } catch (error) {
      await this.server.close();
      throw error;
    }
    this.ticking = setInterval(() => this.tick(), TICK).unref();
    this.tick();
  }

  async close(): Promise<void> {
    if (this.closed) return this.stopped;
    this.closed = true;
    clearInterval(this.ticking);
    this.stopFinishing?.abort();
    this.entrance.close();
    this.pairs.tidy(true);
    this.context.clients.broadcast('room', null);
    try {
      this.context.store.settings.forgetRoom();
    } catch (error) {
      // It must close when the disk is full.
      log.warn('That the room has closed could not be stored:', error);
    }
    await (this.stopped = this.server?.close());
  }

  get students(): Student[] {
    return [...this.entrance.students.values()];
  }

  get match(): Match | undefined {
    return this.record.match;
  }

  get controls(): Controls {
    const { paused, hold, timer, doorClosed } = this.record;
    const left = Math.max(0, (timer?.endsAt ?? 0) - Date.now());
    return { paused, hold, doorClosed, timer: timer && { seconds: timer.seconds, left } };
  }

  control(changes: Partial<RoomRecord>): void {
    this.keep(changes);
    for (const student of this.students) student.obey(true);
    this.tick();
  }

  /** A lock closes it, and so does a restore, whose database has no room. A repaired one has. */
  stands(): boolean {
    const { exhibit, store } = this.context;
    if (exhibit.locked || (store !== this.store && !store.settings.room)) void this.close();
    this.store = store;
    return !this.closed;
  }

  admit(team: Team, how?: 'new', place?: PairPlace): void {
    const refuse = (
      code: 'doorClosed' | 'roomFull' | 'wrongCode' | 'teamHandedIn' | 'teamInUse' | 'whichOfPair',
    ): never => {
      throw new AppError('invalid', { code });
    };
    if (how === 'new') {
      if (this.record.doorClosed) refuse('doorClosed');
      if (this.roll.entries.size >= LIMITS.teams) refuse('roomFull');
      return;
    }
    // Four digits can be guessed, so a code opens only work of this lesson that has lost its device.
    const lesson = this.store.lessons.find(team.lesson);
    if (team.leftOut || !lesson || !this.lesson || !isSameRun(lesson, this.lesson))
      refuse('wrongCode');
    if (team.finished) refuse('teamHandedIn');
    const holders = this.students.filter((each) => each.team === team.id);
    for (const { link } of holders) link?.doubt();
    // Nobody takes their partner's side by accident.
    const halves = holders.filter((each) => each.place !== null);
    if (place === undefined && (halves.length > 1 || halves.at(0)?.link?.open))
      refuse('whichOfPair');
    if (holders.some((each) => each.link?.open && overlap(each.place, place ?? null)))
      refuse('teamInUse');
  }

  async foundDead(): Promise<boolean> {
    const answers = await Promise.all(this.students.flatMap(({ link }) => link?.answering ?? []));
    return answers.includes(false);
  }

  seated(student: Student): void {
    const { team, place } = student;
    if (!team && place === null) return void this.entrance.students.delete(student.id);
    for (const other of this.students) {
      const same = team ? overlap(other.place, place) : other.place === place;
      if (other !== student && other.team === team && same) this.entrance.dismiss(other, 'moved');
    }
  }

  seeOut(student: Student): void {
    this.entrance.dismiss(student, 'left');
  }

  /** The devices of these teams read their screens afresh. Null stands for those that have no team. */
  refresh(teams: (string | null)[]): void {
    for (const { team, link } of this.students)
      if (teams.includes(team)) link?.send({ type: 'stale' });
    this.tick();
  }

  async finish(): Promise<void> {
    if (this.stopFinishing) return;
    this.tick();
    const lives = [...this.roll.entries.values()].flatMap(({ team, view: { life } }) =>
      !team.leftOut && life?.status === 'playing' ? [{ team: team.id, id: life.id }] : [],
    );
    this.stopFinishing = new AbortController();
    for (const { team } of lives) this.finishing.add(team);
    for (const student of this.students) student.obey();
    try {
      await finishLives(
        this.context,
        this.threads,
        lives.map(({ id }) => id),
        this.stopFinishing,
      );
    } finally {
      this.stopFinishing = undefined;
      this.finishing.clear();
      this.refresh(lives.map(({ team }) => team));
    }
  }

  /** As of now. Null if the room has had to close. */
  look(): RoomView | null {
    if (!this.stands() || !this.followLesson()) return null;
    if (this.match && !this.store.sessions.statusOf(this.match.id)) {
      void this.close();
      return null;
    }
    this.roll.refresh(this.lesson);
    const present = (id: string): boolean =>
      !(this.roll.entries.get(id)?.team ?? { leftOut: true }).leftOut;
    this.entrance.bringBack(present);
    const stale = Date.now() > (this.record.timer?.endsAt ?? Infinity) + TIME_UP;
    if (stale) this.record = { ...this.record, timer: null };
    for (const student of this.students) {
      if (student.team && !present(student.team)) this.entrance.dismiss(student, 'removed');
      else student.obey(stale);
      student.tellPair();
    }
    this.pairs.tidy();
    return this.view();
  }

  /** The store is read, rather than listened to, since a command or the class folder may change it too. */
  tick(): void {
    this.entrance.beat();
    if (!this.context.store.db.open) return;
    try {
      const view = this.look();
      if (!view) return;
      const telling = JSON.stringify({ ...view, controls: this.record });
      if (telling !== this.told) this.context.clients.broadcast('room', view);
      this.told = telling;
    } catch (error) {
      if (this.told !== messageOf(error)) log.warn('The room could not be looked at:', error);
      this.told = messageOf(error);
    }
  }

  private keep(changes: Partial<RoomRecord>): void {
    const record = { ...this.record, ...changes };
    this.context.store.settings.keepRoom(record);
    this.record = record;
  }

  /** New teams get the lesson's latest rules. False if it was deleted or erased, which closes the room. */
  private followLesson(): boolean {
    const { store, lesson: before } = this;
    if (!before) return true;
    const stored = store.lessons.find(before.id);
    const successor = (): Lesson | undefined =>
      store.lessons.all().findLast(({ content }) => !content.outdated && isSameRun(content, before))
        ?.content;
    const lesson = stored && !stored.outdated ? stored : (successor() ?? stored);
    if (!lesson || new Erased(store).hasLesson(lesson.id)) {
      void this.close();
      return false;
    }
    if (lesson.id !== before.id) {
      this.keep({ lesson: lesson.id });
      for (const { team, link } of this.students) if (!team) link?.send({ type: 'stale' });
    }
    this.lesson = lesson;
    return true;
  }

  private addresses(): RoomView['addresses'] {
    const at = performance.now();
    if (at - this.found.at > ADDRESS_TICK)
      this.found = { at, addresses: addressesOf(this.where.host, this.server?.port ?? 0) };
    return this.found.addresses;
  }

  private view(): RoomView {
    const { lesson, record, students } = this;
    // A team on two devices is connected only if both are.
    const links = new Map<string | null, boolean>();
    for (const { team, link } of students)
      links.set(team, links.get(team) !== false && !!link?.open);
    const connectionOf = (id: string): TeamView['connection'] =>
      links.get(id) ? 'connected' : links.has(id) ? 'dropped' : 'none';
    const held = new Set(students.filter((each) => each.atHold).map(({ team }) => team));
    const entries = [...this.roll.entries.values()];
    const addresses = this.addresses();
    return {
      lesson: lesson ? { id: lesson.id, title: lesson.title, group: lesson.group } : null,
      match: this.pairs.matchView(),
      addresses,
      addressChanged: record.url !== '' && record.url !== addresses.at(0)?.url,
      code: record.code,
      openedAt: record.openedAt,
      controls: this.controls,
      reached: !!this.server?.reached || students.some(({ link }) => link),
      arriving: students.filter(({ team, place, link }) => !team && place === null && link?.open)
        .length,
      teams: entries
        .filter(({ team }) => !team.leftOut)
        .map(({ view }) => ({
          ...view,
          connection: connectionOf(view.id),
          held: held.has(view.id),
        })),
      removed: entries
        .filter(({ team }) => team.leftOut)
        .map(({ view: { id, label, nicknames } }) => ({ id, label, nicknames })),
      said: this.roll.said,
    };
  }
}
