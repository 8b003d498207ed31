import type { AnyFrame } from '../../engine/games';
import {
  turningPoints,
  type Assessments,
  type TurningPoint,
} from '../../engine/review/turning-points';
import { call, type Input, type Output } from '../app/api';

export type Source = Input<'review.open'>;
export type Recording = Output<'review.open'>;

/** Events assessed in one request, so that the chart fills in as it goes. */
const BATCH = 120;

/** A finished or unfinished session, and the moment of it being looked at. */
export class Replay {
  cursor = $state(0);
  playing = $state(false);
  assessments = $state.raw<Assessments>({});
  readonly points: TurningPoint[];
  private closed = false;

  constructor(readonly recording: Recording) {
    this.points = $derived(turningPoints(recording.story, recording.frames, this.assessments));
  }

  get frame(): AnyFrame {
    return this.recording.frames[this.cursor];
  }

  get last(): number {
    return this.recording.frames.length - 1;
  }

  seek(index: number): void {
    this.cursor = Math.max(0, Math.min(this.last, Math.round(index)));
  }

  seekRound(round: number): void {
    const index = this.recording.frames.findIndex((frame) => frame.round >= round);
    this.seek(index < 0 ? this.last : index);
  }

  async assess(): Promise<void> {
    const { head, frames } = this.recording;
    const all = frames.flatMap((frame) => frame.event ?? []);
    for (let from = 0; from < all.length && !this.closed; from += BATCH) {
      const found = await call('review.assess', {
        setup: head.setup,
        events: all.slice(0, from + BATCH),
        from,
      });
      this.assessments = { ...this.assessments, ...found };
    }
  }

  close(): void {
    this.closed = true;
  }
}
