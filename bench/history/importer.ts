/**
 * A process of its own, so that its memory is the import's. The app's task runs in the app's kind of
 * thread, while this one saves moves as a game in the window would.
 */
import { join } from 'node:path';
import { openStore } from '../../db/store';
import { unsettle } from '../../electron/base/failure';
import { newGauge, newStopFlag } from '../../electron/base/progress';
import { Workers } from '../../electron/workers/workers';
import { playAtRandom, SETUPS, visits } from './corpus';

export interface ImportRun {
  added: number;
  cause?: string;
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
  moves: number;
  /** Milliseconds. */
  stall: number;
}

const TICK = 5;
const TICKS_A_MOVE = 10;

const [dataDir, ...paths] = process.argv.slice(2);
const store = openStore(dataDir);
const [[game, summary]] = visits([playAtRandom(SETUPS[0], 1)], 0, 1);
const workers = new Workers(1, join(process.cwd(), 'out/main/tasks.js'));

const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
let [last, stall, ticks, moves] = [start, 0, 0, 0];
const timer = setInterval(() => {
  const now = performance.now();
  stall = Math.max(stall, now - last - TICK);
  last = now;
  if (++ticks % TICKS_A_MOVE > 0) return;
  const session = { ...game, events: game.events.slice(0, moves++ % game.events.length) };
  if (session.events.length === 0) store.sessions.put(session, summary);
  else store.sessions.append(session, summary);
}, TICK);
let bytes = 0;
const weigh = setInterval(() => (bytes = Math.max(bytes, process.memoryUsage.rss())), 4 * TICK);

const task = { dataDir, paths, gauge: newGauge(), stop: newStopFlag() };
const { added, failures } = unsettle(await workers.run('importFiles', task));
const { user, system } = process.cpuUsage(cpuBefore);
const run: ImportRun = {
  added,
  cause: failures[0]?.cause,
  seconds: (performance.now() - start) / 1000,
  cpuSeconds: (user + system) / 1e6,
  megabytes: Math.max(bytes, process.memoryUsage.rss()) / 1024 / 1024,
  moves,
  stall,
};
clearInterval(timer);
clearInterval(weigh);
await workers.close();
store.db.close();
console.log(JSON.stringify(run));
