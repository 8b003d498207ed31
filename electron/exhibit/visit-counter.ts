import type { VisitStore } from '../../db/exhibit/visits';
import type { Answer } from '../../engine/exhibit/questions';
import type { Language } from '../../engine/languages/languages';
import {
  CHAPTERS,
  EXIT_POINT_OF,
  type Chapter,
  type VisitEnding,
  type ExitPoint,
  type Terms,
  type Visit,
  type VisitNotes,
} from '../../engine/exhibit/visits';

interface Clock {
  /** The local date, as 2026-12-25. */
  today(): string;
  hour(): number;
  /** From any start, and never set back. */
  seconds(): number;
}

export const today = (): string => new Date().toLocaleDateString('sv');

const REAL_CLOCK: Clock = {
  today,
  hour: () => new Date().getHours(),
  seconds: () => performance.now() / 1000,
};

const isChapter = (where: ExitPoint | Chapter): where is Chapter => where in EXIT_POINT_OF;

/**
 * Counts and times visits, whatever screens they pass through. One begins when someone first
 * opens a game, lasts until their last touch, and is stored at every step, so that a visit cut
 * short by the power still counts.
 */
export class VisitCounter {
  private present: { visit: Visit; began: number; key: number | null } | null = null;
  /** Of the latest life, which may be begun just before its visit is. */
  private terms: Terms | undefined;
  private odds: number | undefined;

  constructor(
    private readonly store: () => VisitStore,
    private readonly clock = REAL_CLOCK,
  ) {}

  /** Adds no time, because a time-lapse goes from place to place with nobody watching. */
  reach(where: ExitPoint | Chapter, language: Language): void {
    if (where === 'menu' && !this.present) return;
    const place = isChapter(where) ? EXIT_POINT_OF[where] : where;
    this.present ??= {
      visit: {
        day: this.clock.today(),
        hour: this.clock.hour(),
        seconds: 0,
        place,
        language,
        moves: 0,
        terms: this.terms,
      },
      began: this.clock.seconds(),
      key: null,
    };
    const before = this.present.visit.beats;
    const beats = CHAPTERS.filter((chapter) => chapter === where || before?.includes(chapter));
    this.record({ place, language, beats });
  }

  /** A visitor's own hand. It begins no visit. */
  touch(language: Language): void {
    if (this.present) this.record({ language, seconds: this.clock.seconds() - this.present.began });
  }

  note({ guess, ...rest }: VisitNotes): void {
    const guessed = guess !== undefined && !this.hasSeenWhy;
    this.record({ ...rest, ...(guessed && { guess, terms: this.terms, odds: this.odds }) });
  }

  /** The odds of a life may come after its guess, or after the visitor has gone. */
  noteOdds(terms: Terms, odds: number): void {
    if (terms === this.terms) this.odds = odds;
    const visit = this.present?.visit;
    if (visit?.guess !== undefined && visit.terms === terms) this.record({ odds });
  }

  /** Whoever goes back and answers again has corrected their answer. */
  answer(answer: Answer): void {
    if (answer.when === 'before' && this.hasSeenWhy) return;
    const others = (this.present?.visit.answers ?? []).filter(
      ({ when, own }) => when !== answer.when || own !== answer.own,
    );
    this.record({ answers: [...others, answer] });
  }

  /** A game without a scenario has no `rules`, and is no life. */
  beginLife(terms: Terms): void {
    if (!terms.rules) return;
    this.terms = terms;
    this.odds = undefined;
    if (!this.present?.visit.terms) this.record({ terms });
  }

  /** Stored with the touch that follows, so that no move waits for a second write. */
  countMove(): void {
    const visit = this.present?.visit;
    if (visit) visit.moves = (visit.moves ?? 0) + 1;
  }

  endLife(terms: Terms, ending: VisitEnding): void {
    if (terms.rules && this.present?.key) this.store().addEnding(this.present.key, terms, ending);
  }

  end(): void {
    this.present = null;
    this.terms = undefined;
  }

  /** Whoever has seen the hundred lives is no longer guessing, nor at the start. */
  private get hasSeenWhy(): boolean {
    return this.present?.visit.beats?.includes('why') ?? false;
  }

  private record(changes: Partial<Visit>): void {
    const { present } = this;
    if (present) present.key = this.store().put(Object.assign(present.visit, changes), present.key);
  }
}
