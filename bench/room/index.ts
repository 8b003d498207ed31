import { isDeepStrictEqual } from 'node:util';
import { openStore, usingStore } from '../../db/store';
import { inScratchFolder } from '../base/scratch';
import { report, type Suite } from '../base/suite';
import { percentile, type Running } from '../app/launch';
import { Crowd } from './crowd';
import { startEcho, watchDisk } from './peers';
import { measureFirstVisits } from './first-visit';
import { openRoom, prepare, withTeacher } from './lessons';

/** Milliseconds. */
const TARGET = 100;
const SECOND = 1000;

/** Megabytes in the main process and its threads, which is where devices are kept. */
function memoryOf({ app }: Running): Promise<number> {
  return app.evaluate(() => process.memoryUsage.rss() / 1e6);
}

async function measureCrowd(teacher: Running, crowd: Crowd, folder: string): Promise<void> {
  const echo = await startEcho();
  async function watch(what: string, duration: number, judged = false): Promise<void> {
    const [{ moves, replies }, echoes, syncs] = await Promise.all([
      crowd.watch(duration),
      echo.watch(duration),
      watchDisk(folder, duration),
    ]);
    const [move, reply, bare, disk] = [moves, replies, echoes, syncs].map((times) =>
      percentile(times, 0.95),
    );
    report(
      `${what}, 95th percentile`,
      `${moves.length} moves ${move.toFixed(0)} ms, ${replies.length} replies ${reply.toFixed(0)} ms; ` +
        `a bare echo ${bare.toFixed(1)} ms, a bare fsync ${disk.toFixed(1)} ms`,
      judged ? { words: `within ${TARGET} ms`, met: Math.max(move, reply) <= TARGET } : undefined,
    );
  }

  const memory = [await memoryOf(teacher)];
  await crowd.growTo(40);
  await watch('40 devices', 20 * SECOND, true);
  memory.push(await memoryOf(teacher));

  const flooding = crowd.flood(AbortSignal.timeout(12 * SECOND));
  await watch('40 and a flooder', 12 * SECOND, true);
  report('the flooder asked', `${await flooding} times`);

  for (const [size, duration] of [
    [100, 6 * SECOND],
    [400, 12 * SECOND],
  ]) {
    await crowd.growTo(size);
    await watch(`${size} devices`, duration);
    memory.push(await memoryOf(teacher));
  }
  echo.close();

  const [empty, ...full] = memory;
  const each = [40, 100, 400].map((size, place) => (full[place] - empty) / size);
  report(
    'memory with 0, 40, 100 and 400',
    `${memory.map(Math.round).join(', ')} MB: ${each.map((one) => one.toFixed(2)).join(', ')} MB a device`,
    { words: 'no more for each as they grow', met: each[2] <= Math.min(each[0], each[1]) },
  );
}

function reportLosses(folder: string, { acknowledged, failures }: Crowd): void {
  const kept = usingStore(openStore(folder), ({ sessions }) =>
    [...acknowledged].flatMap(([id, told]) => {
      const stored = sessions.find(id)?.events ?? [];
      return told.map((event, place) => isDeepStrictEqual(event, stored[place]));
    }),
  );
  const lost = kept.filter((is) => !is).length;
  report(
    'after a kill in mid-play',
    `${lost} of ${kept.length} acknowledged events lost, and ${failures.length} calls had failed`,
    { words: 'none', met: kept.length > 0 && lost + failures.length === 0 },
  );
  for (const failure of new Set(failures)) report('failure', failure);
}

export const room: Suite = {
  about: 'a class of devices beside a bare WebSocket echo, and what a first visit transfers',
  // It takes nearly two minutes, and a browser.
  long: true,
  run: () =>
    inScratchFolder(async (folder) => {
      await prepare(folder);
      await withTeacher(folder, measureFirstVisits);
      // Afresh, so that the threads of a society do not count as memory.
      const crowd = await withTeacher(folder, async (teacher) => {
        const crowd = new Crowd(await openRoom(teacher, 'lives'));
        await teacher.page.evaluate(`location.hash = '{"screen":"room"}'`);
        await teacher.page.reload();
        await measureCrowd(teacher, crowd, folder).finally(() => crowd.stop());
        return crowd;
      });
      reportLosses(folder, crowd);
    }),
};
