import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';

const SERVER = `
  const server = new (require('ws').WebSocketServer)({ host: '127.0.0.1', port: 0 });
  server.on('listening', () => console.log(server.address().port));
  server.on('connection', (socket) => socket.on('message', (data) => socket.send(data)));
  process.stdin.on('end', process.exit).resume();`;

/** About as long as the answer to a move. */
const MESSAGE = 'x'.repeat(1000);

/** How long `work` takes each time, when it is done over and over for this many milliseconds. */
async function timesOf(duration: number, work: () => Promise<unknown>): Promise<number[]> {
  const times = [];
  for (const end = performance.now() + duration; performance.now() < end; await sleep(100)) {
    const began = performance.now();
    await work();
    times.push(performance.now() - began);
  }
  return times;
}

/** A WebSocket server in a process of its own, which only sends back what it gets. */
export async function startEcho(): Promise<{
  watch(duration: number): Promise<number[]>;
  close(): void;
}> {
  const server = spawn(process.execPath, ['-e', SERVER]);
  const socket = new WebSocket(`ws://127.0.0.1:${Number(await once(server.stdout, 'data'))}`);
  await once(socket, 'open');
  return {
    watch: (duration: number) =>
      timesOf(duration, () => {
        socket.send(MESSAGE);
        return once(socket, 'message');
      }),
    close: () => server.kill(),
  };
}

/** Every answer waits for the disk, so none can be quicker than this. */
export async function watchDisk(folder: string, duration: number): Promise<number[]> {
  const file = await open(join(folder, 'peer'), 'a');
  const times = await timesOf(duration, () => file.write(MESSAGE).then(() => file.sync()));
  await file.close();
  return times;
}
