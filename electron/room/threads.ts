import { availableParallelism } from 'node:os';
import { isWeaker } from '../../engine/players/levels';
import type { Context } from '../app/context';
import type { TaskInput, Workers } from '../workers/workers';
import { FairQueue } from './fair-queue';

/** How the room's devices share the threads. Quick moves never wait for slow ones or for simulations. */
export class Threads {
  readonly simulations = new FairQueue(availableParallelism());
  /** One is thought about while the next is on its way. */
  private readonly quick = new FairQueue(2);
  private readonly slow = new FairQueue(Math.max(1, availableParallelism() - 1));
  private line: Promise<unknown> = Promise.resolve();

  constructor(private readonly context: Pick<Context, 'moveWorkers' | 'workers'>) {}

  /**
   * One call for each turn of the event loop. A thread is given work only between turns, and so is the
   * teacher's window, so behind a turn of many commits they would wait for all of them, every time.
   */
  mainTurn(): Promise<unknown> {
    return (this.line = this.line.then(() => new Promise(setImmediate)));
  }

  /** For a live session, whose only task is `think`. */
  shareOf(who: object): Pick<Workers, 'runPure'> {
    return {
      runPure: (name, input, signal) => {
        const { levels } = input as TaskInput<'think'>;
        const [queue, workers] = Object.values(levels).every((level) => isWeaker(level, 'club'))
          ? [this.quick, this.context.moveWorkers]
          : [this.slow, this.context.workers];
        // A search that has begun runs on, since stopping it would end the thread that all share.
        return queue.run(who, () => {
          signal?.throwIfAborted();
          return workers.runPure(name, input);
        });
      },
    };
  }
}
