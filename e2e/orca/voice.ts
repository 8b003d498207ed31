import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';

/** Milliseconds, for 300 words a minute: brisk, and usual among people who listen all day. */
export const WORD = 200;
const ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };

export const wordsIn = (text) => text.split(/\s+/).filter(Boolean);

/**
 * Stands where Speech Dispatcher would, and speaks its protocol, so that Orca runs unchanged. It
 * notes each thing that Orca asks to have said, and whether Orca cut it off before it could be.
 */
export class Voice {
  /** `{ text, at, ends, cut }`, since the last `take`. */
  lines = [];
  #ids = 0;

  async open(path) {
    this.server = createServer((socket) => this.#serve(socket)).listen(path);
    await once(this.server, 'listening');
  }

  /** The listener has heard everything out. */
  take() {
    return this.lines.splice(0);
  }

  #say(ssml) {
    const text = ssml
      .replace(/<[^>]*>/g, '')
      .replace(/&(\w+);/g, (all, name) => ENTITIES[name] ?? all)
      .replace(/\s+/g, ' ')
      .trim();
    if (!text) return;
    const at = Date.now();
    const begins = Math.max(at, this.lines.findLast(({ cut }) => !cut)?.ends ?? 0);
    this.lines.push({ text, at, ends: begins + wordsIn(text).length * WORD, cut: false });
  }

  #serve(socket) {
    const reply = (...lines) => socket.write(lines.map((line) => `${line}\r\n`).join(''));
    const queued = () => reply(`225-${++this.#ids}`, '225 OK MESSAGE QUEUED');
    let message;
    const lines = createInterface({ input: socket, crlfDelay: Infinity });
    // Orca is stopped without a goodbye.
    lines.on('error', () => socket.destroy());
    lines.on('line', (line) => {
      if (message && line !== '.') return message.push(line);
      if (message) {
        this.#say(message.join(' '));
        message = undefined;
        const id = this.#ids + 1;
        queued();
        // Reading a whole page goes on only as each piece is reported done.
        return setTimeout(() => socket.writable && reply(`702-${id}`, '702-1', '702 END'), 20);
      }
      const [command, argument] = line.split(' ');
      switch (command.toUpperCase()) {
        case 'SPEAK':
          message = [];
          return reply('230 OK RECEIVING DATA');
        case 'CHAR':
        case 'KEY':
          this.#say(argument);
          return queued();
        case 'CANCEL':
        case 'STOP':
          for (const each of this.lines) each.cut ||= each.ends > Date.now();
          return reply('213 OK CANCELED');
        case 'HISTORY':
        case 'GET':
          return reply('245-1', '245 OK');
        default:
          return reply('200 OK');
      }
    });
  }
}
