/** The running exhibit's news, for the `status` command. A file, so that it outlasts the app. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { factsSchema, finding, isInService, judgeHealth } from './health';
import type { Finding } from '../../engine/exhibit/health';
import { codeOf, settle } from '../base/failure';

/** Milliseconds between one writing and the next. */
export const HEARTBEAT = 60_000;
const STALE = 3 * HEARTBEAT;

const newsSchema = z.object({
  at: z.number(),
  /** Null once the app has quit in good order. */
  pid: z.int().positive().nullable(),
  facts: factsSchema,
});
export type News = z.infer<typeof newsSchema>;

export function statusFile(dataDir: string): string {
  return join(dataDir, 'status.json');
}

/** Null if there is none, or it is damaged: the next heartbeat replaces it. */
export function readNews(dataDir: string): News | null {
  let text: string;
  try {
    text = readFileSync(statusFile(dataDir), 'utf8');
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return null;
    throw error;
  }
  const read = settle(() => newsSchema.parse(JSON.parse(text)));
  return 'value' in read ? read.value : null;
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    // A monitor may run under another account.
    return codeOf(error) === 'EPERM';
  }
}

interface Status {
  status: 'ok' | 'attention' | 'down';
  running: boolean;
  findings: Finding[];
}

/** Old news says nothing of the present, so an exhibit that is not heard from has one finding. */
export function statusOf(news: News | null, now: number): Status {
  if (!news)
    return { status: 'down', running: false, findings: [finding('attention', 'app.unheard')] };
  const { at, pid, facts } = news;
  const running = pid !== null && isAlive(pid);
  if (!running || facts.since === null) {
    const [status, level] = isInService(facts.hours, now)
      ? (['down', 'attention'] as const)
      : (['ok', 'idle'] as const);
    const code = running ? 'app.desk' : status === 'down' ? 'app.stopped' : 'app.off';
    return { status, running, findings: [finding(level, code, { at })] };
  }
  if (Math.abs(now - at) > STALE)
    return { status: 'down', running, findings: [finding('attention', 'app.stale', { at })] };
  const findings = judgeHealth(facts, now);
  const well = findings.every(({ level }) => level !== 'attention');
  return { status: well ? 'ok' : 'attention', running, findings };
}
