// Messages between Vitest and its worker, over a socket: Node under Wine cannot open a Unix pipe.
import { createInterface } from 'node:readline';
import { deserialize, serialize } from 'node:v8';

export function send(socket, message) {
  socket.write(`${serialize(message).toString('base64')}\n`);
}

export function listen(socket, events) {
  const lines = createInterface({ input: socket });
  // Wine resets the connection as a process ends. Its exit is what gets reported.
  lines.on('error', () => socket.destroy());
  lines.on('line', (line) => events.emit('message', deserialize(Buffer.from(line, 'base64'))));
}
