/** A device's end of the wire: it keeps a socket open, and sees that every call is answered once. */
import Socket from 'partysocket/ws';
import type { Failure, Settled } from '../../electron/base/failure';
import { HEARTBEAT, SILENCE, type FromDevice, type ToDevice } from '../../engine/classroom/room';

export type Greeting = Extract<FromDevice, { type: 'join' | 'hello' }>;
export type News = Exclude<ToDevice<Failure>, { type: 'answer' | 'pong' }> | { type: 'dropped' };

/** Milliseconds. A student is waiting, and the room is near, so it never backs off far. */
const RETRIES = {
  minReconnectionDelay: 300,
  maxReconnectionDelay: 2000,
  connectionTimeout: 5000,
};

export class Link {
  readonly #socket: Socket;
  readonly #hear: (news: News) => void;
  readonly #pending = new Map<
    number,
    { call: FromDevice; settle(answer: Settled<unknown>): void }
  >();
  readonly #heartbeat = setInterval(() => this.check(), HEARTBEAT);
  #greeting: Greeting;
  #welcomed = false;
  #closed = false;
  #last = 0;
  #heardAt = Date.now();

  constructor(url: string, greeting: Greeting, hear: (news: News) => void) {
    this.#greeting = greeting;
    this.#hear = hear;
    this.#socket = new Socket(url, [], { ...RETRIES, maxEnqueuedMessages: 0 });
    this.#socket.onopen = () => {
      this.#heardAt = Date.now();
      this.#send(this.#greeting);
    };
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => {
      this.#welcomed = false;
      if (!this.#closed) hear({ type: 'dropped' });
    };
  }

  /** It waits through any break in the link. */
  call(name: string, payload: unknown): Promise<Settled<unknown>> {
    const call = { type: 'call', n: ++this.#last, name, payload } as const;
    if (this.#welcomed) this.#send(call);
    return new Promise((settle) => this.#pending.set(call.n, { call, settle }));
  }

  /** A closed lid ends a link without a word, so only silence tells. */
  check(): void {
    if (this.#socket.readyState !== Socket.OPEN) return;
    if (Date.now() - this.#heardAt > SILENCE) this.reconnect();
    else this.#send({ type: 'ping' });
  }

  reconnect(): void {
    if (!this.#closed) this.#socket.reconnect();
  }

  /** For good. What is still unanswered never will be. */
  close(): void {
    this.#closed = true;
    clearInterval(this.#heartbeat);
    this.#socket.close();
  }

  #send(message: FromDevice): void {
    this.#socket.send(JSON.stringify(message));
  }

  #receive(message: ToDevice<Failure>): void {
    this.#heardAt = Date.now();
    if (message.type === 'pong' || this.#closed) return;
    if (message.type === 'answer') {
      const asked = this.#pending.get(message.n);
      if (asked) asked.settle({ value: undefined, ...message });
      // It was asked before a reload, so the screen does not know what it did.
      else this.#hear({ type: 'stale' });
      this.#pending.delete(message.n);
      return;
    }
    if (message.type === 'welcome') {
      this.#greeting = { type: 'hello', token: message.token };
      this.#last = Math.max(this.#last, message.last);
      this.#welcomed = true;
      for (const { call } of this.#pending.values()) this.#send(call);
    }
    this.#hear(message);
  }
}
