import type { Debrief } from '../../engine/classroom/debrief';
import {
  replaysOf,
  sumReplays,
  type Batch,
  type Replayed,
  type VoteReplay,
} from '../../engine/classroom/vote-replay';
import { VOTES, type Vote } from '../../engine/classroom/vote';
import { sum } from '../../engine/simulation/statistics';
import type { Context } from '../app/context';

/** A class's finished lives, lived again under each rule that it could vote for. */
export class VoteReplays {
  private readonly running = new Map<string, Promise<VoteReplay[] | null>>();

  constructor(private readonly context: Pick<Context, 'runner' | 'jobs' | 'odds'>) {}

  /** With their own luck, or with `many` others. Null if it was stopped. */
  of({ cohorts }: Debrief, many: boolean): Promise<VoteReplay[] | null> {
    const { running } = this;
    const starts = cohorts.map((cohort) => ({ ...cohort, batches: replaysOf(cohort, many) }));
    // The teacher's screen and the projector ask for the same one, and one Stop must end it.
    const key = JSON.stringify(starts.map(({ batches }) => batches));
    const job = running.get(key) ?? this.run(starts, many).finally(() => running.delete(key));
    running.set(key, job);
    return job;
  }

  private async run(
    starts: (Pick<VoteReplay, 'scenario'> & { batches: Batch[] })[],
    many: boolean,
  ): Promise<VoteReplay[] | null> {
    const { runner, jobs, odds } = this.context;
    const stop = new AbortController();
    const lived = starts.filter(({ batches }) => batches.length > 0);
    const total = VOTES.length * lived.flatMap(({ batches }) => batches).length;
    let done = 0;
    let found: VoteReplay[] | null = null;
    const live = async (batch: Batch, vote: Vote): Promise<Replayed> => {
      const { signal } = stop;
      if (!many || vote !== 'none')
        return runner.runCached('replayUnderVote', { ...batch, vote }, { priority: 'job', signal });
      // With no rule, these choices have odds already, which their team has seen.
      const { wins, lives } = await odds.wins(batch, 'job', signal);
      const share = sum(wins) / lives;
      return { lives: batch.seeds.length, won: share * batch.seeds.length, given: 0, taxed: 0 };
    };
    await jobs.runStoppable(
      'votes',
      stop,
      async (report) => {
        const rows: VoteReplay[] = [];
        for (const { scenario, batches } of lived) {
          const under = {} as Record<Vote, Replayed>;
          for (const vote of VOTES) {
            const parts = batches.map((batch) =>
              live(batch, vote).finally(() => report({ done: ++done, total })),
            );
            under[vote] = sumReplays(await Promise.all(parts));
          }
          rows.push({ scenario, under });
        }
        found = rows;
      },
      (stopped) => ({ stopped }),
    );
    // The debrief shows how it ended, and a report would lie over a slide.
    for (const { id, kind, flawed } of jobs.list())
      if (kind === 'votes' && !flawed) jobs.dismiss(id);
    return found;
  }
}
