import { setTimeout as sleep } from 'node:timers/promises';
import type { Intent, Update, View } from '../../electron/play/live-session';
import type { GameEvent } from '../../engine/core/events';
import { Device } from './device';
import type { Door } from './lessons';

/** Milliseconds. A brisk student takes two to six seconds, and a table pauses before each reply. */
const thought = (): number => 2000 + 4000 * Math.random();
const BEFORE_REPLY = 450;
const BETWEEN_ARRIVALS = 15;

type Moment = Pick<Update, 'at' | 'awaiting' | 'turn' | 'legal'>;
type Times = Record<'moves' | 'replies', number[]>;

function intentAt({ awaiting, turn, legal }: Moment): Intent {
  if (awaiting === 'coin') return { type: 'chance' };
  if (turn === 'black') return { type: 'computer', steps: 1 };
  if (legal.length === 0) return { type: 'chance' };
  return { type: 'move', move: legal[Math.floor(Math.random() * legal.length)] };
}

async function beginLife(door: Door, nickname: string): Promise<{ device: Device; id: string }> {
  const device = await Device.join(door);
  await device.formTeam(nickname);
  const { lives } = await device.call<{ lives: { id: string }[] }>('team.begin');
  return { device, id: lives[0].id };
}

/** Devices that each live a life by hand. */
export class Crowd {
  /** For each session, the events that its device was told of, at their places. */
  readonly acknowledged = new Map<string, GameEvent[]>();
  readonly failures: string[] = [];
  private times: Times = { moves: [], replies: [] };
  private stopped = false;

  constructor(private readonly door: Door) {}

  async growTo(size: number): Promise<void> {
    const from = this.acknowledged.size;
    await Promise.all(
      Array.from({ length: size - from }, async (_, index) => {
        await sleep(index * BETWEEN_ARRIVALS);
        const { device, id } = await beginLife(this.door, `Team ${from + index}`);
        const view = await device.call<View>('play.open', id);
        this.play(device, id, view).catch(
          (error) => this.stopped || this.failures.push(`${error}`),
        );
      }),
    );
  }

  /** The answers that arrive in this many milliseconds. */
  async watch(duration: number): Promise<Times> {
    const times = (this.times = { moves: [], replies: [] });
    await sleep(duration);
    this.times = { moves: [], replies: [] };
    return times;
  }

  /** One more device asks as fast as it can until `signal`. Gives how often it asked. */
  async flood(signal: AbortSignal): Promise<number> {
    let asked = 0;
    while (!signal.aborted) {
      const { device, id } = await beginLife(this.door, 'Flood');
      for (; !signal.aborted && device.socket.readyState === device.socket.OPEN; asked += 100)
        await Promise.allSettled(Array.from({ length: 100 }, () => device.call('play.open', id)));
      device.socket.terminate();
    }
    return asked;
  }

  stop(): void {
    this.stopped = true;
  }

  private async play(device: Device, id: string, moment: Moment): Promise<void> {
    const events: GameEvent[] = [];
    this.acknowledged.set(id, events);
    // A class does not move in step.
    await sleep(Math.random() * thought());
    while (moment.awaiting && !this.stopped) {
      const intent = intentAt(moment);
      const began = performance.now();
      const update = await device.call<Update>('play.act', { id, at: moment.at, intent });
      this.times[intent.type === 'computer' ? 'replies' : 'moves'].push(performance.now() - began);
      if (update.at === moment.at) throw new Error(`${JSON.stringify(intent)} changed nothing.`);
      for (const { at, event } of update.frames) if (event) events[at - 1] = event;
      moment = update;
      await sleep(intentAt(moment).type === 'computer' ? BEFORE_REPLY : thought());
    }
  }
}
