import type { Job, JobKind } from '../../../electron/jobs/kinds';
import { call, CallError, listen } from '../../base/api';

let jobs = $state.raw<Job[]>([]);

export function currentJobs(): Job[] {
  return jobs;
}

/** Keeps `currentJobs` up to date. Returns the way to stop. */
export function followJobs(): () => void {
  void call('jobs.list').then((list) => (jobs = list));
  return listen('jobs', (list) => (jobs = list));
}

export function runningJob(kind: JobKind): Job | undefined {
  return jobs.find((job) => job.kind === kind && !job.end);
}

/** Runs `act` whenever a job of a kind ends, whichever screen began it. Returns the way to stop. */
export function onJobEnd(kind: JobKind, act: () => void): () => void {
  const ended = (list: Job[]): number[] =>
    list.flatMap((job) => (job.kind === kind && job.end ? job.id : []));
  let known = ended(jobs);
  return listen('jobs', (list) => {
    if (ended(list).some((id) => !known.includes(id))) act();
    known = ended(list);
  });
}

/** For a call that runs a job, whose failure the tray shows and a notice should not repeat. */
export async function startJob(asked: Promise<unknown>): Promise<void> {
  try {
    await asked;
  } catch (error) {
    const end = error instanceof CallError && JSON.stringify({ failure: error.failure });
    if (!(await call('jobs.list')).some((job) => JSON.stringify(job.end) === end)) throw error;
  }
}
