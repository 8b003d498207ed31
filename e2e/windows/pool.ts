/**
 * Vitest stays on Linux and compiles, because its bundler needs a library that Wine 8 lacks. The
 * tests and all that they import run in Node for Windows, with better-sqlite3's Windows binary.
 */
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { listen, send } from './channel.mjs';

let started = 0;

/** Wine shows the Linux root as drive Z. */
const onDrive = (place) => place.replace(/^(file:\/\/)?\//, 'file:///Z:/');

/** Vitest answers with modules, one or many at a time, each with its place on Linux. */
function withDrives(answer) {
  if (Array.isArray(answer)) return answer.map(withDrives);
  if (typeof answer !== 'object' || answer === null) return answer;
  if (typeof answer.externalize === 'string')
    return { ...answer, externalize: onDrive(answer.externalize) };
  if (typeof answer.file === 'string') return { ...answer, file: `Z:${answer.file}` };
  return Object.fromEntries(Object.entries(answer).map(([key, part]) => [key, withDrives(part)]));
}

class WineWorker extends EventEmitter {
  name = 'wine';

  constructor({ env, distPath }) {
    super();
    this.env = env;
    // By its real place: Wine does not see through a linked node_modules, and would load it twice.
    this.vitest = onDrive(pathToFileURL(join(distPath, 'worker.js')).href);
  }

  async start() {
    const server = createServer({ noDelay: true }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const log = join(process.env.WINEPREFIX, `worker-${started++}.log`);
    const output = openSync(log, 'w');
    const child = spawn(
      'wine',
      [
        process.env.CITIZENS_WINDOWS_NODE,
        `Z:${import.meta.dirname}/worker.mjs`,
        `${server.address().port}`,
        this.vitest,
      ],
      { env: this.env, stdio: ['ignore', output, output] },
    );
    closeSync(output);
    this.gone = once(child, 'exit').then(([code]) => {
      server.close();
      if (code !== 0) console.error(readFileSync(log, 'utf8'));
      this.emit('exit', code);
      return [];
    });
    [this.socket] = await Promise.race([once(server, 'connection'), this.gone]);
    if (!this.socket) throw new Error('Node for Windows did not start under Wine.');
    listen(this.socket, this);
  }

  send(message) {
    send(this.socket, message.r ? { ...message, r: withDrives(message.r) } : message);
  }

  async stop() {
    this.socket?.end();
    await this.gone;
  }

  deserialize(message) {
    return message;
  }
}

export const winePool = { name: 'wine', createPoolWorker: (options) => new WineWorker(options) };
