import { once } from 'node:events';
import type { WebSocket } from 'ws';
import {
  fromDeviceSchema,
  type Ending,
  type FromDevice,
  type ToDevice,
} from '../../engine/classroom/room';
import type { Reason } from '../../engine/core/errors';
import { AppError, describeFailure, settle, type Failure } from '../base/failure';
import { LIMITS } from './limits';

/** Milliseconds for which a flooding link is not read. */
const REST = 1000;

export const refusal = (reason: Reason | string): { failure: Failure } => ({
  failure: describeFailure(new AppError('invalid', reason)),
});

/** One WebSocket. It lets through only well-formed messages, within the limits of size and rate. */
export class Link {
  heardAt = performance.now();
  onmessage: (message: Exclude<FromDevice, { type: 'ping' }>) => void = () => {};
  /** The outcome of `doubt`, while it is awaited: whether the device answered. */
  answering?: Promise<boolean>;
  private allowance = LIMITS.burst;

  constructor(
    private readonly socket: WebSocket,
    readonly address: string,
  ) {
    socket.on('message', (data: Buffer) => this.read(data));
    // A hidden tab's timers are slowed, but the browser still answers a ping.
    socket.on('pong', () => this.spend(1));
    socket.on('ping', () => this.spend(1));
  }

  get open(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(message: ToDevice<Failure>): void {
    if (this.socket.bufferedAmount > LIMITS.unreadBytes) this.drop();
    // The system's own words can name this computer's files.
    const discreet =
      'failure' in message && message.failure.code !== 'invalid'
        ? { ...message, failure: { ...message.failure, detail: '' } }
        : message;
    if (this.open) this.socket.send(JSON.stringify(discreet));
  }

  ping(): void {
    if (this.open) this.socket.ping();
  }

  /** A device that has died says nothing, so its link looks open until it is asked. */
  doubt(): void {
    if (!this.open || this.answering) return;
    const signal = AbortSignal.timeout(LIMITS.answer);
    const askedAt = performance.now();
    this.ping();
    this.answering = once(this.socket, 'pong', { signal })
      // If this computer has stalled, the answer is still to be read.
      .catch(() => new Promise(setImmediate))
      .then(() => {
        this.answering = undefined;
        if (this.heardAt < askedAt) this.drop();
        return this.open;
      });
  }

  end(why: Ending): void {
    this.send({ type: 'ended', why });
    this.socket.close();
  }

  drop(): void {
    this.socket.terminate();
  }

  /** False if the link has used more than its rate allows. It is then left unread for a while. */
  private spend(cost: number): boolean {
    const now = performance.now();
    const earned = ((now - this.heardAt) / 1000) * LIMITS.perSecond;
    this.allowance = Math.min(LIMITS.burst, this.allowance + earned) - cost;
    this.heardAt = now;
    if (this.allowance >= 0) return true;
    if (this.allowance < -LIMITS.burst) this.drop();
    else if (!this.socket.isPaused) {
      this.socket.pause();
      setTimeout(() => this.socket.resume(), REST).unref();
    }
    return false;
  }

  private read(data: Buffer): void {
    if (!this.open) return;
    const allowed = this.spend(Math.ceil(Math.min(data.length, LIMITS.messageBytes) / 1024) || 1);
    const read = settle(() => fromDeviceSchema.parse(JSON.parse(data.toString())));
    if ('failure' in read)
      return this.send({ type: 'refused', ...refusal('That is not a message of the room’s.') });

    const message = read.value;
    const tooLarge = data.length > LIMITS.messageBytes;
    if (tooLarge || !allowed) {
      const why = refusal({ code: tooLarge ? 'messageTooLarge' : 'tooFast' });
      if (message.type === 'call') this.send({ type: 'answer', n: message.n, ...why });
      else this.send({ type: 'refused', ...why });
    } else if (message.type === 'ping') this.send({ type: 'pong' });
    else this.onmessage(message);
  }
}
