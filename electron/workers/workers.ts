import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Piscina } from 'piscina';
import type * as tasks from './tasks';

type Tasks = typeof tasks;

const IDLE_TIMEOUT = 30_000;

/** Threads for the tasks. They start when first needed, and one that dies is replaced. */
export class Workers {
  private pool: Promise<Piscina> | undefined;

  constructor(
    readonly size: number,
    private readonly file = join(import.meta.dirname, 'tasks.js'),
  ) {}

  /** Aborting ends the thread, so even a long task stops at once. */
  async run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    this.pool ??= this.start();
    return (await this.pool).run(input, { name, signal });
  }

  /** For a task that can safely be done twice: tried again if its thread dies. */
  async runPure<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    try {
      return await this.run(name, input, signal);
    } catch (error) {
      if (signal?.aborted) throw error;
      return this.run(name, input, signal);
    }
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }

  private async start(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    return new Piscina({
      filename: pathToFileURL(this.file).href,
      minThreads: 0,
      maxThreads: this.size,
      idleTimeout: IDLE_TIMEOUT,
    });
  }
}
