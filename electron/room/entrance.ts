import { hash, randomBytes } from 'node:crypto';
import { HEARTBEAT, SILENCE, type DeviceRecord, type Ending } from '../../engine/classroom/room';
import { AppError, settle } from '../base/failure';
import { Guesses } from '../classroom/guesses';
import { GuessPace } from './guess-pace';
import { LIMITS } from './limits';
import type { Link } from './link';
import { Student, type Host } from './student';

const idOf = (token: string): string => hash('sha256', token);

/** Who is in the room: a code gets a token, and a token gets its place back. */
export class Entrance {
  readonly students = new Map<string, Student>();
  private readonly strangers = new Set<Link>();
  /** The devices of teams that the teacher has removed, and may yet bring back. */
  private readonly removed = new Map<
    string,
    { record: DeviceRecord; waiting?: { link: Link; token: string } }
  >();
  private readonly pace = new GuessPace(LIMITS.joinGuesses);
  private beatAt = 0;

  constructor(
    private readonly room: Host,
    private readonly code: string,
  ) {
    for (const { id, content } of room.context.store.devices.all())
      this.students.set(id, new Student(room, id, content));
  }

  greet(link: Link): void {
    this.strangers.add(link);
    this.makeRoomAtTheDoor();
    const guesses = new Guesses();
    let asking = false;
    link.onmessage = (message) => {
      if (message.type === 'hello') this.welcome(link, message.token);
      else if (message.type === 'call') link.end('unknown');
      else if (!asking) {
        asking = true;
        void this.pace.take(link.address, () => {
          asking = false;
          return link.open && this.strangers.has(link) && this.join(link, message.code, guesses);
        });
      }
    };
  }

  /** Its token ends. */
  dismiss(student: Student, why: Ending): void {
    this.room.context.store.devices.remove(student.id);
    this.students.delete(student.id);
    if (why === 'removed') this.removed.set(student.id, { record: student.record });
    student.end(why);
  }

  /** Gives their places back to the devices of removed teams that are now `present`. */
  bringBack(present: (team: string) => boolean): void {
    for (const [id, { record, waiting }] of this.removed) {
      if (!present(record.team ?? '')) continue;
      this.room.context.store.devices.put(id, record);
      this.students.set(id, new Student(this.room, id, record));
      this.removed.delete(id);
      if (waiting?.link.open && this.strangers.has(waiting.link))
        this.welcome(waiting.link, waiting.token);
    }
  }

  /** Finds the links that have dropped without a word. */
  beat(): void {
    const now = performance.now();
    if (now - this.beatAt < HEARTBEAT) return;
    // If this computer has slept or stalled, the silence was its own.
    const listening = now - this.beatAt < 2 * HEARTBEAT;
    this.beatAt = now;
    for (const link of this.strangers) if (!link.open) this.strangers.delete(link);
    for (const student of this.students.values()) student.tidy(now);
    for (const link of [
      ...this.strangers,
      ...[...this.students.values()].flatMap(({ link }) => link ?? []),
    ]) {
      if (listening && now - link.heardAt > SILENCE) link.drop();
      else link.ping();
    }
  }

  close(): void {
    for (const link of this.strangers) link.end('closed');
    for (const student of this.students.values()) student.end('closed');
  }

  /** The longest waiting of the address with the most links goes, so one machine cannot block the door. */
  private makeRoomAtTheDoor(): void {
    if (this.strangers.size <= LIMITS.strangers) return;
    const crowds = Map.groupBy(this.strangers, ({ address }) => address).values();
    const [oldest] = crowds.reduce((a, b) => (b.length > a.length ? b : a));
    this.strangers.delete(oldest);
    oldest.drop();
  }

  /** True if the code was looked at, and was wrong. */
  private join(link: Link, code: string, guesses: Guesses): boolean {
    const token = randomBytes(32).toString('base64url');
    const joined = settle(() => {
      guesses.attempt(() => {
        if (code !== this.code) throw new AppError('invalid', { code: 'wrongJoinCode' });
      });
      this.makeRoomInside();
      const [id, record] = [idOf(token), { team: null, acted: [] }];
      this.room.context.store.devices.put(id, record);
      this.students.set(id, new Student(this.room, id, record));
    });
    if ('failure' in joined) link.send({ type: 'refused', ...joined });
    else this.welcome(link, token);
    return 'failure' in joined && joined.failure.reason?.code === 'wrongJoinCode';
  }

  /** A device with no team gives up its place, first one that has no link either. */
  private makeRoomInside(): void {
    if (this.students.size < LIMITS.devices) return;
    const teamless = [...this.students.values()].filter(
      ({ team, place }) => !team && place === null,
    );
    const spare = teamless.find(({ link }) => !link?.open) ?? teamless.at(0);
    if (!spare) throw new AppError('invalid', { code: 'roomFull' });
    this.dismiss(spare, 'unknown');
  }

  private welcome(link: Link, token: string): void {
    const removed = this.removed.get(idOf(token));
    if (removed) {
      removed.waiting = { link, token };
      return link.send({ type: 'removed' });
    }
    const student = this.students.get(idOf(token));
    if (!student) return link.end('unknown');
    this.strangers.delete(link);
    student.connect(link, token);
  }
}
