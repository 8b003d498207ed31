import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Piscina } from 'piscina';
import type { Pause } from './giving-way';
import type * as tasks from './tasks';

export type TaskName = keyof typeof tasks;
export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;

/** Threads for the tasks. They start when first needed, and one that dies is replaced. */
export class Workers {
  private pool: Promise<Piscina> | undefined;
  private closed = false;
  private manners: { niceness: number; pause: Pause } | undefined;

  constructor(
    private readonly size: number,
    private readonly file = join(import.meta.dirname, 'tasks.js'),
    private readonly idleTimeout = 30_000,
  ) {}

  /** Has the system run the window's threads before these, which also wait out each `pause`. */
  yielding(niceness: number, pause: Pause): this {
    this.manners = { niceness, pause };
    return this;
  }

  /** Aborting ends the thread, so even a long task stops at once. */
  async run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    signal?: AbortSignal,
  ): Promise<TaskOutput<Name>> {
    if (this.closed) throw new Error('The workers have been closed.');
    this.pool ??= this.start();
    return (await this.pool).run(input, { name, signal });
  }

  /** For a task that can safely be done twice: tried again if its thread dies. */
  async runPure<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    signal?: AbortSignal,
  ): Promise<TaskOutput<Name>> {
    try {
      return await this.run(name, input, signal);
    } catch (error) {
      if (signal?.aborted) throw error;
      return this.run(name, input, signal);
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await (await this.pool)?.destroy();
  }

  private async start(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    return new Piscina({
      filename: pathToFileURL(this.file).href,
      // Left to itself, a busy thread's space for new objects grows to twice this and more.
      resourceLimits: { maxYoungGenerationSizeMb: 48 },
      workerData: this.manners,
      minThreads: 0,
      maxThreads: this.size,
      idleTimeout: this.idleTimeout,
    });
  }
}
