// Runs one test file in Node for Windows. See pool.ts.
import { EventEmitter } from 'node:events';
import { mkdirSync } from 'node:fs';
import { connect } from 'node:net';
import { listen, send } from './channel.mjs';

const [port, vitest] = process.argv.slice(2);
const { init, runBaseTests, setupEnvironment } = await import(vitest);

// Every test's files get a drive letter, a space and an accent in their paths.
process.env.TEMP = 'C:\\Salle d’été';
mkdirSync(process.env.TEMP, { recursive: true });

const exit = process.exit.bind(process);
const socket = connect({ host: '127.0.0.1', port: Number(port), noDelay: true });
const events = new EventEmitter();
socket.on('close', () => exit());
listen(socket, events);

init({
  post: (message) => send(socket, message),
  on: (hear) => events.on('message', hear),
  off: (hear) => events.off('message', hear),
  runTests: (state, traces) => runBaseTests('run', state, traces),
  collectTests: (state, traces) => runBaseTests('collect', state, traces),
  setup: setupEnvironment,
});
