import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { WIN } from '../../../engine/players/search/scores';
import type { Contestant } from './game';

/** Gives all that an engine says to some commands, up to and including the line that starts with `last`. */
export type Ask = (commands: string, last: string) => string | Promise<string>;

export function notInstalled(program: string): string {
  return `not measured: there is no ${program} on PATH or in /usr/games (apt install ${program})`;
}

/** A running engine, spoken to in UCI. */
export class Peer {
  name = '';

  private readonly child: ChildProcessWithoutNullStreams;
  private readonly lines: AsyncIterator<string>;

  private constructor(path: string, args: string[]) {
    this.child = spawn(path, args);
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  }

  static async launch(path: string, args: string[] = []): Promise<Peer> {
    const peer = new Peer(path, args);
    peer.name = /id name (.*)/.exec(await peer.ask('uci', 'uciok'))?.[1] ?? path;
    await peer.ask('isready', 'readyok');
    return peer;
  }

  /** Null when it is not installed. */
  static async start(program: string): Promise<Peer | null> {
    const file = process.platform === 'win32' ? `${program}.exe` : program;
    const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
    const path = folders.map((folder) => join(folder, file)).find((each) => existsSync(each));
    return path ? Peer.launch(path) : null;
  }

  tell(command: string): void {
    this.child.stdin.write(`${command}\n`);
  }

  set(options: Record<string, string | number | boolean>): void {
    for (const [name, value] of Object.entries(options))
      this.tell(`setoption name ${name} value ${value}`);
  }

  readonly ask = async (commands: string, last: string): Promise<string> => {
    this.tell(commands);
    let answer = '';
    for (;;) {
      const line = await this.lines.next();
      if (line.done) throw new Error(`${this.name} stopped while answering "${commands}".`);
      answer += `${line.value}\n`;
      if (line.value.startsWith(last)) return answer;
    }
  };

  quit(): void {
    this.child.stdin.end('quit\n');
  }
}

/** An engine that is told to `go` with `limit`, such as `movetime 100`. */
export function overUci(ask: Ask, limit: string): Contestant {
  let game: object | undefined;
  return async (board, { fen, moves }) => {
    if (board !== game) await ask('ucinewgame\nisready', 'readyok');
    game = board;
    const answer = await ask(
      `position fen ${fen} moves ${moves.join(' ')}\ngo ${limit}`,
      'bestmove',
    );
    return { move: /bestmove (\S+)/.exec(answer)?.[1] ?? '', score: scoreIn(answer) };
  };
}

/** The score of its best line, which at limited strength need not be the one it plays. */
function scoreIn(answer: string): number | null {
  const last = [...answer.matchAll(/(?:depth \d+|multipv 1) score (cp|mate) (-?\d+)/g)].at(-1);
  if (!last) return null;
  return last[1] === 'cp' ? Number(last[2]) : Math.sign(Number(last[2])) * WIN;
}
