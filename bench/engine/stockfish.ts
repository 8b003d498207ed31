import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';

export const NO_STOCKFISH =
  'not measured: there is no stockfish on PATH or in /usr/games (apt install stockfish)';

/** A running Stockfish on one thread, spoken to in UCI. */
export class Stockfish {
  name = 'Stockfish';

  private readonly child: ChildProcessWithoutNullStreams;
  private readonly lines: AsyncIterator<string>;

  private constructor(path: string) {
    this.child = spawn(path);
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  }

  /** Null when it is not installed. */
  static async start(): Promise<Stockfish | null> {
    const file = process.platform === 'win32' ? 'stockfish.exe' : 'stockfish';
    const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
    const path = folders.map((folder) => join(folder, file)).find((each) => existsSync(each));
    if (!path) return null;
    const stockfish = new Stockfish(path);
    const greeting = await stockfish.ask('uci', 'uciok');
    stockfish.name = /id name (.*)/.exec(greeting)?.[1] ?? stockfish.name;
    await stockfish.ask('isready', 'readyok');
    return stockfish;
  }

  tell(command: string): void {
    this.child.stdin.write(`${command}\n`);
  }

  /** Everything it says, up to and including the line that starts with `last`. */
  async ask(command: string, last: string): Promise<string> {
    this.tell(command);
    let answer = '';
    for (;;) {
      const line = await this.lines.next();
      if (line.done) throw new Error(`Stockfish stopped while answering "${command}".`);
      answer += `${line.value}\n`;
      if (line.value.startsWith(last)) return answer;
    }
  }

  quit(): void {
    this.child.stdin.end('quit\n');
  }
}
