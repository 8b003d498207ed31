import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { questionFor } from '../../../../engine/classroom/debrief';
import { hasVote, isOfChoices } from '../../../../engine/classroom/lesson';
import type { VoteReplay } from '../../../../engine/classroom/vote-replay';
import type { TellingRefusal } from '../../../../engine/classroom/refusals';
import { DEFAULT_LEVELS } from '../../../../engine/players/levels';
import type { LifeAccount } from '../../../../engine/simulation/life-account';
import type { Odds, Question } from '../../../../engine/simulation/odds';
import { MAX_EXPERIMENTS } from '../../../../engine/simulation/tally';
import type { Ranges } from '../../../../engine/simulation/ways';
import type { Generation } from '../../../../engine/society/society';
import { call, type Output } from '../../../base/api';
import { followOdds } from '../../../ui/odds/watch.svelte';

/** A lesson's work, and its figures as far as they have been found. */
export class Debriefing {
  /** One for each cohort and, last in a budget challenge, one for the life with no policy. */
  readonly questions: Question[];
  /** Those chosen, and none at all to compare them with. */
  readonly taxes: number[];
  odds = $state.raw<Odds[]>([]);
  readonly accounts = new SvelteMap<string, LifeAccount>();
  /** Of each finished life of choices, once they have settled. */
  readonly ranges = new SvelteMap<string, Ranges>();
  readonly societies = new SvelteMap<number, Generation[]>();
  readonly refusals = new SvelteMap<string, TellingRefusal[]>();
  /** The class's lives under each vote: with their own luck, and with many others. */
  replays = $state.raw<{ own?: VoteReplay[]; many?: VoteReplay[] }>({});
  done = $state(false);
  failed = $state(false);
  /** A society or a replay was stopped from the tray. */
  stopped = $state(false);

  constructor(readonly found: Output<'debrief.open'>) {
    const { lesson, cohorts, levies } = found;
    const entropy = lesson.opponent ?? DEFAULT_LEVELS.entropy;
    const base = lesson.kind === 'budget' ? [{ scenario: lesson.scenarios[0], entropy }] : [];
    this.questions = [...cohorts, ...base].map(questionFor);
    this.taxes = levies.length > 0 ? [0, ...levies.map(({ tax }) => tax).filter(Boolean)] : [];
  }

  static async open(lesson: string): Promise<Debriefing> {
    return new Debriefing(await call('debrief.open', lesson));
  }

  /** Asks for a little at a time, so that the work ends when `signal` aborts. */
  async work(signal?: AbortSignal, hear?: (share: number) => void): Promise<void> {
    const { lesson, cohorts, games } = this.found;
    const lives = lesson.kind === 'budget' ? [] : cohorts.flatMap((cohort) => cohort.lives);
    const finished = lives.filter(({ status }) => status !== 'playing');
    const steps = [
      () => this.findOdds(signal),
      ...(isOfChoices(lesson) ? finished : []).map(
        ({ id }) =>
          () =>
            this.findRanges(id, signal),
      ),
      ...(hasVote(lesson) ? ['own', 'many'] : []).map((luck) => async () => {
        const replay = await call('debrief.votes', { lesson: lesson.id, many: luck === 'many' });
        if (replay) this.replays = { ...this.replays, [luck]: replay };
        else this.stopped = true;
      }),
      ...(isOfChoices(lesson) ? [] : lives).map(
        ({ id }) =>
          async () =>
            this.accounts.set(id, await call('account.of', { id })),
      ),
      ...this.taxes.map((tax) => async () => {
        const society = await call('debrief.society', { lesson: lesson.id, tax });
        if (society) this.societies.set(tax, society);
        else this.stopped = true;
      }),
      ...games.map(
        ({ id }) =>
          async () =>
            this.refusals.set(id, await call('debrief.refusals', id)),
      ),
    ];
    for (const [index, step] of steps.entries()) {
      await step();
      if (signal?.aborted || this.stopped) return;
      hear?.((index + 1) / steps.length);
    }
    this.done = true;
  }

  /** The same, as an effect, which runs again when `stopped` is cleared. Returns the way to stop. */
  follow(): () => void {
    const stop = new AbortController();
    if (!this.stopped)
      void untrack(() => this.work(stop.signal)).catch((error: unknown) => {
        this.failed = true;
        throw error;
      });
    return () => stop.abort();
  }

  private async findRanges(id: string, signal?: AbortSignal): Promise<void> {
    while (!this.ranges.has(id) && !signal?.aborted) {
      const ranges = await call('ways.ranges', id);
      if (ranges.settled) this.ranges.set(id, ranges);
    }
  }

  private async findOdds(signal?: AbortSignal): Promise<void> {
    const request = this.found.lesson.kind === 'budget' ? 'odds.advanceRanking' : 'odds.advance';
    const earlier: Odds[] = [];
    while (earlier.length < this.questions.length && !signal?.aborted) {
      const next = this.questions.slice(earlier.length, earlier.length + MAX_EXPERIMENTS);
      const hear = (odds: Odds[]): void => void (this.odds = [...earlier, ...odds]);
      earlier.push(...(await followOdds(next, hear, signal, request)));
    }
  }
}
