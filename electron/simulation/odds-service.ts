import type { Basis } from '../../engine/citizens/account/tracker';
import { livesToRank } from '../../engine/classroom/ranking';
import type { Wins } from '../../engine/simulation/life-account';
import {
  keyOf,
  planFor,
  type Findings,
  type Odds,
  type Question,
} from '../../engine/simulation/odds';
import { winChance } from '../../engine/simulation/statistics';
import type { Experiment } from '../../engine/simulation/tally';
import type { Priority } from './priority-queue';
import { readyWins } from './ready';
import type { Runner } from './runner';
import { livedIn, LifeSeries } from './series';

/** Where finished findings outlast the program. */
export interface OddsStore {
  find(key: string): Findings | undefined;
  keep?(key: string, findings: Findings): void;
}

/** For a ranking, odds that are not yet known end as soon as they will do. */
type Use = 'whole' | 'ranking';

/** Milliseconds for which work goes on after an answer, since the screen is about to ask again. */
const LINGER = 300;

/** In the cache, with its model. */
const SIZE_OF_SERIES = 100_000;

/** The one source of odds. Lives are lived only while somebody wants them. */
export class OddsService {
  constructor(
    private readonly runner: Runner,
    private readonly store: OddsStore,
  ) {}

  /** The odds as they stand after a little more work. Asking again and again brings them to an end. */
  async advance(questions: Question[], use: Use = 'whole'): Promise<Odds[]> {
    const all = this.allSeries(questions, use);
    const before = livedIn(all);
    await this.runner.live(all, { priority: 'interactive', until: () => livedIn(all) > before });
    const end = performance.now() + LINGER;
    // A batch that fails here is tried again for the next to ask, who hears of it.
    this.runner
      .live(all, { priority: 'job', until: () => performance.now() > end })
      .catch(() => {});
    return questions.map((question, index) => oddsOf(question, all[index]));
  }

  async finished(questions: Question[], use: Use = 'whole'): Promise<Odds[]> {
    const all = this.allSeries(questions, use);
    await this.runner.live(all, { priority: 'interactive' });
    return questions.map((question, index) => oddsOf(question, all[index]));
  }

  /** The same lives as `finished` gives, of which far more come with the program. */
  async wins(
    question: Question,
    priority: Priority = 'interactive',
    signal?: AbortSignal,
  ): Promise<Wins> {
    const ready = readyWins(planFor(question));
    if (ready) return ready;
    const series = this.seriesFor(question);
    await this.runner.live([series], { priority, signal });
    return series.findings.tally;
  }

  /** Whether `basis` would answer at once. */
  hasBasis(question: Question): boolean {
    const { finished, findings } = this.seriesFor(question);
    return finished && findings.model !== undefined;
  }

  /** What the chances during a life rest on. Prefetch it when the life begins. */
  async basis(question: Question, priority: Priority = 'interactive'): Promise<Basis> {
    const plan = planFor(question);
    const born = this.seriesFor(question);
    const { findings, experiment } = born;
    const [model] = await Promise.all([
      findings.model ??
        this.runner.runCached('study', { experiment, rounds: plan.rounds }, { priority }),
      this.runner.live([born], { priority }),
    ]);
    if (!findings.model) {
      findings.model = model;
      this.store.keep?.(keyOf(plan), findings);
    }
    return {
      levels: experiment.levels,
      birth: winChance(findings.tally).value,
      model,
      way: experiment.scenario.way,
    };
  }

  private allSeries(questions: Question[], use: Use): LifeSeries[] {
    const all = questions.map((question) => this.seriesFor(question));
    if (use === 'whole') return all;
    const most = livesToRank(all.filter(({ finished }) => !finished).length);
    return all.map((whole, index) => {
      const key = `${keyOf(planFor(questions[index]))} ranked`;
      const brief = this.kept(key, whole.experiment, this.store.find(key)?.tally.lives ?? most);
      // A class may have seen this figure, so it stands when more teams come or more lives are lived.
      if (brief.finished) return brief;
      return whole.finished || brief.lives >= whole.lives ? whole : brief;
    });
  }

  private seriesFor(question: Question): LifeSeries {
    const plan = planFor(question);
    return this.kept(keyOf(plan), plan.experiment, plan.lives);
  }

  /** A series that has been begun keeps its length. */
  private kept(key: string, experiment: Experiment, lives: number): LifeSeries {
    const { runner, store } = this;
    const keep = (findings: Findings): void => store.keep?.(key, findings);
    const series =
      runner.cache.get<LifeSeries>(key) ?? new LifeSeries(experiment, lives, store.find(key), keep);
    return runner.cache.set(key, series, SIZE_OF_SERIES);
  }
}

function oddsOf(question: Question, { findings, finished, experiment, lives }: LifeSeries): Odds {
  const { tally, results } = findings;
  const { rough, lives: planned } = planFor(question);
  return { tally, results, finished, rough, brief: lives < planned, levels: experiment.levels };
}
