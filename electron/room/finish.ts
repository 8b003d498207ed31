import type { Context } from '../app/context';
import { findSession } from '../app/sessions';
import type { Place } from '../play/tables';
import type { Threads } from './threads';

/** Enough to keep the thread for moves busy, with turns left for whoever is still playing. */
const AT_ONCE = 4;

/** The computer plays each of these sessions to its end, as one job. */
export async function finishLives(
  context: Context,
  threads: Threads,
  ids: string[],
  stop: AbortController,
): Promise<void> {
  const { tables, jobs } = context;
  const waiting = ids.values();
  let count = 0;

  async function lane(onFinished: () => void): Promise<void> {
    const place: Place = { find: (id) => findSession(context, id), workers: threads.shareOf({}) };
    try {
      for (const id of waiting) {
        for (let playing = true; playing;) {
          stop.signal.throwIfAborted();
          const live = tables.current(place, id);
          const { awaiting, full, at } = live.view(Infinity);
          playing = awaiting !== null && !full;
          if (playing) await live.act(at, { type: 'computer', steps: 50 });
        }
        onFinished();
      }
    } finally {
      tables.leave(place);
    }
  }

  await jobs.runStoppable(
    'finish',
    stop,
    async (report) => {
      const onFinished = (): void => report({ done: ++count, total: ids.length });
      const ends = await Promise.allSettled(
        Array.from({ length: AT_ONCE }, () => lane(onFinished)),
      );
      for (const end of ends) if (end.status === 'rejected') throw end.reason;
    },
    (stopped) => ({ count, stopped }),
  );
}
