import { hash } from 'node:crypto';
import { join } from 'node:path';
import type * as lifeTasks from '../workers/life-tasks';
import { Workers, type TaskInput, type TaskOutput } from '../workers/workers';
import { Cache } from './cache';
import { PriorityQueue, type Scheduling } from './priority-queue';
import { LifeSeries, livedIn } from './series';

type TaskName = keyof typeof lifeTasks;

/** Milliseconds for which an idle thread is kept, with its code compiled. */
const KEEP_WARM = 15 * 60_000;
/** Milliseconds that a stopped task has to end by itself, before its thread is ended. */
const GRACE = 400;
/** What a place in the cache costs, however small its value. */
const ENTRY_SIZE = 300;

const INTERACTIVE: Scheduling = { priority: 'interactive' };

interface Living extends Scheduling {
  /** Ends the call early. Batches under way still come in. */
  until?: () => boolean;
  onProgress?: () => void;
}

/** There are workers for background tasks to end on while the others have all of `threads`. */
export function warmWorkers(
  threads: number,
  file = join(import.meta.dirname, 'life-tasks.js'),
): Workers {
  return new Workers(2 * threads, file, KEEP_WARM);
}

/** Runs every simulated life, in order of priority. A stopped call rejects. */
export class Runner {
  readonly cache = new Cache();
  readonly queue: PriorityQueue;
  private batchEnd = Promise.withResolvers<undefined>();

  constructor(
    private readonly threads: number,
    file?: string,
    private readonly workers: Pick<Workers, 'runPure' | 'close'> = warmWorkers(threads, file),
  ) {
    this.queue = new PriorityQueue(threads);
  }

  run<Name extends TaskName>(name: Name, input: TaskInput<Name>): Promise<TaskOutput<Name>> {
    return this.queue.add(() => this.start(name, input), INTERACTIVE);
  }

  /** Done once, however many ask, at the highest priority of any of them. */
  async runCached<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    scheduling = INTERACTIVE,
  ): Promise<TaskOutput<Name>> {
    const { cache } = this;
    const key = `${name} ${hash('sha1', JSON.stringify(input))}`;
    for (;;) {
      // Another caller's failure or stop is not this one's.
      const [shared] = await Promise.allSettled([cache.get<Promise<TaskOutput<Name>>>(key)]);
      if (shared.status === 'fulfilled' && shared.value !== undefined) return shared.value;
      const own = await this.queue.add(async () => {
        if (cache.get(key)) return undefined;
        const result = cache.set(key, this.start(name, input, scheduling.signal), ENTRY_SIZE);
        try {
          return await cache.set(key, result, ENTRY_SIZE + JSON.stringify(await result).length);
        } catch (error) {
          cache.delete(key);
          throw error;
        }
      }, scheduling);
      if (own !== undefined) return own as TaskOutput<Name>;
    }
  }

  /** Lives each series to its end. Callers may share a series, and each then hastens the others. */
  async live(all: LifeSeries[], { until, onProgress, ...scheduling }: Living): Promise<void> {
    let over = false;
    const done = (): boolean => over || !!until?.() || all.every(({ finished }) => finished);
    const { signal } = scheduling;
    const hasBatch = (): boolean => all.some((series) => series.hasBatch);
    // A batch is taken only with a thread in hand, so none is held up in a slower caller's queue.
    const step = async (): Promise<void> => {
      if (done() || !hasBatch()) return;
      await LifeSeries.liveBatch(all, async (experiments, batch) => {
        const lives = { ...experiments[0], ...batch };
        if (experiments.length === 1) return [await this.start('liveLives', lives, signal)];
        const scenarios = experiments.map(({ scenario }) => scenario);
        return this.start('liveUnderEach', { ...lives, scenarios }, signal);
      }).finally(() => {
        this.batchEnd.resolve(undefined);
        this.batchEnd = Promise.withResolvers();
      });
    };
    const work = async (): Promise<void> => {
      while (!done()) await (hasBatch() ? this.queue.add(step, scheduling) : this.batchEnd.promise);
    };
    const watch = async (): Promise<void> => {
      while (!done()) {
        const before = livedIn(all);
        await this.batchEnd.promise;
        if (!over && livedIn(all) > before) onProgress?.();
      }
    };
    await new Promise((resolve, reject) => {
      watch().then(resolve, reject);
      for (let thread = 0; thread < this.threads; thread++) work().catch(reject);
    }).finally(() => (over = true));
  }

  close(): Promise<void> {
    return this.workers.close();
  }

  private async start<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    signal?: AbortSignal,
  ): Promise<TaskOutput<Name>> {
    const end = new AbortController();
    let grace: NodeJS.Timeout | undefined;
    const onStop = (): void => void (grace = setTimeout(() => end.abort(), GRACE));
    signal?.throwIfAborted();
    signal?.addEventListener('abort', onStop);
    try {
      return await this.workers.runPure(name, input, end.signal);
    } finally {
      signal?.removeEventListener('abort', onStop);
      clearTimeout(grace);
    }
  }
}
