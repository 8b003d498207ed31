import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { root } from './paths';

/** A program and its arguments. */
export type Command = [program: string, ...args: string[]];

/** An expected way for a task to end badly: reported without a stack trace. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode = 1,
  ) {
    super(message);
  }
}

/** Progress goes to stderr, so that stdout carries only what was asked for. */
export function say(message: string): void {
  console.error(message);
}

/** Runs a command on this terminal and gives its exit code. */
export function run([program, ...args]: Command, options: SpawnOptions = {}): Promise<number> {
  return exitCodeOf(spawn(program, args, { cwd: root, stdio: 'inherit', ...options }));
}

/** Runs a step of the set-up, which has to succeed and must stay off stdout. */
export async function runStep(command: Command, options: SpawnOptions = {}): Promise<void> {
  const exitCode = await run(command, {
    stdio: ['ignore', process.stderr, process.stderr],
    ...options,
  });
  if (exitCode !== 0) throw new Failure(`Failed: ${command.join(' ')}`, exitCode);
}

/** Runs a command and collects all it prints. */
export async function capture([program, ...args]: Command): Promise<{
  exitCode: number;
  output: string;
}> {
  const child = spawn(program, args, { cwd: root, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => (output += text));
  }
  const exitCode = await exitCodeOf(child);
  return { exitCode, output };
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Stop signals are passed on, or stopping a script would leave its child running. */
async function exitCodeOf(child: ChildProcess): Promise<number> {
  const forward = (signal: NodeJS.Signals): boolean => child.kill(signal);
  for (const signal of STOP_SIGNALS) process.on(signal, forward);
  try {
    const [code, signal] = (await once(child, 'close')) as [number | null, NodeJS.Signals];
    return code ?? 128 + constants.signals[signal];
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, forward);
  }
}
