import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { Failure } from '../../electron/base/failure';
import { SOCKET_PATH, type ToDevice } from '../../engine/classroom/room';
import type { Team } from '../../engine/classroom/team';
import type { Door } from './lessons';

/** A student's browser without its screen. */
export class Device {
  token = '';
  private calls = 0;
  private readonly pending = new Map<number, PromiseWithResolvers<unknown>>();

  private constructor(readonly socket: WebSocket) {}

  static async join({ port, code }: Door): Promise<Device> {
    const origin = `http://127.0.0.1:${port}`;
    const device = new Device(new WebSocket(origin + SOCKET_PATH, { origin }));
    const { socket } = device;
    socket.on('message', (data) => device.hear(JSON.parse(`${data}`)));
    socket.on('error', () => {});
    socket.on('close', () => device.pending.forEach(({ reject }) => reject(new Error('Cut off.'))));
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'join', code }));
    await once(socket, 'message');
    if (!device.token) throw new Error('The room refused a device.');
    return device;
  }

  call<Value>(name: string, payload?: unknown): Promise<Value> {
    const answer = Promise.withResolvers<unknown>();
    this.pending.set(++this.calls, answer);
    const call = JSON.stringify({ type: 'call', n: this.calls, name, payload });
    this.socket.send(call, (error) => error && answer.reject(error));
    return answer.promise as Promise<Value>;
  }

  async formTeam(nickname: string): Promise<void> {
    const { team } = await this.call<{ team: Team }>('team.form', [nickname]);
    await this.call('team.say', { student: team.students[0].id, prediction: 50 });
  }

  private hear(message: ToDevice<Failure>): void {
    if (message.type === 'welcome') this.token = message.token;
    if (message.type !== 'answer') return;
    const answer = this.pending.get(message.n);
    this.pending.delete(message.n);
    if ('failure' in message) answer?.reject(new Error(JSON.stringify(message.failure)));
    else answer?.resolve(message.value);
  }
}
