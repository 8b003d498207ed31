import { phases, type Phase } from '../citizens/phases';
import type { CitizensStory } from '../citizens/story';
import type { AnyFrame, Story } from '../games';

/** The engine's view of a position in which a move was awaited. */
export interface Assessment {
  /** In centipawns, for White. */
  score: number;
  best: string;
}

/** By the number of events before the position. */
export type Assessments = Record<number, Assessment>;

/** `index` is the frame to show; for a mistake, the position just before it. */
export type TurningPoint = { index: number } & (
  | { cause: 'rules'; kind: 'phase'; phase: Phase }
  | { cause: 'rules'; kind: 'waiver' }
  | { cause: 'luck'; kind: 'coin' | 'dice' | 'resignation' | 'pass' }
  | { cause: 'choices'; kind: 'mistake'; better: string; loss: number }
);

/** Centipawns. A mate counts as the larger, so that mates in different numbers of moves are equal. */
const LEAST_MISTAKE = 200;
export const DECISIVE = 6000;
const MOST_MISTAKES = 8;

export function bounded(score: number): number {
  return Math.max(-DECISIVE, Math.min(DECISIVE, score));
}

/** Where a session turned, and whether the rules, luck or a choice turned it. */
export function turningPoints(
  story: Story,
  frames: AnyFrame[],
  assessments: Assessments,
): TurningPoint[] {
  const fated = frames.flatMap((frame, index) =>
    story.game === 'citizens' ? inLife(story, frame, index) : inBartleby(frame, index),
  );
  return [...fated, ...mistakes(story, frames, assessments)].sort((a, b) => a.index - b.index);
}

function inLife(
  { scenario }: CitizensStory,
  { event, round }: AnyFrame,
  index: number,
): TurningPoint[] {
  if (!event) {
    const beginning = phases(scenario).filter((phase) => phase.round === round);
    return beginning.map((phase) => ({ index, cause: 'rules', kind: 'phase', phase }));
  }
  const fatal = event.type === 'dice' && event.values.every((value) => value === 1);
  return fatal || event.type === 'coin'
    ? [{ index, cause: 'luck', kind: fatal ? 'dice' : 'coin' }]
    : [];
}

function inBartleby(frame: AnyFrame, index: number): TurningPoint[] {
  const points: TurningPoint[] = [];
  if (!('bartlebys' in frame)) return points;
  if (frame.resigned) points.push({ index, cause: 'luck', kind: 'resignation' });
  if (frame.mustPass) points.push({ index, cause: 'luck', kind: 'pass' });
  if (frame.waived) points.push({ index, cause: 'rules', kind: 'waiver' });
  return points;
}

/** The score once the move at `index` has been made, where that is known. */
function scoreAfter(
  story: Story,
  frames: AnyFrame[],
  assessments: Assessments,
  index: number,
): number | undefined {
  const { round } = frames[index];
  // The next position with a move to make may lie beyond a roll, but not in another round.
  const [next, later] = frames
    .slice(index + 1, index + 3)
    .map((frame) => frame.round === round && frame.event?.type !== 'coin' && frame.event);
  if (next && next.type === 'move') return assessments[frames[index].at]?.score;
  if (next)
    return later && later.type === 'move' ? assessments[frames[index + 1].at]?.score : undefined;
  if (story.game === 'bartleby') return story.status === 'draw' ? 0 : undefined;
  const { end, winner } = story.rounds[round - 1];
  return end && !winner ? 0 : undefined;
}

function mistakes(story: Story, frames: AnyFrame[], assessments: Assessments): TurningPoint[] {
  const found = [];
  for (let index = 0; index < frames.length - 1; index++) {
    const [before, { event }] = [frames[index], frames[index + 1]];
    const [was, score] = [
      assessments[before.at],
      scoreAfter(story, frames, assessments, index + 1),
    ];
    if (event?.type !== 'move' || !was || score === undefined || was.best === event.move) continue;
    const loss = (bounded(was.score) - bounded(score)) * (before.turn === 'white' ? 1 : -1);
    if (loss >= LEAST_MISTAKE)
      found.push({ index, better: was.best, loss, byComputer: Boolean(event.by) });
  }
  // A person's mistakes are the ones worth learning from.
  return found
    .sort((a, b) => Number(a.byComputer) - Number(b.byComputer) || b.loss - a.loss)
    .slice(0, MOST_MISTAKES)
    .map(({ index, better, loss }) => ({ index, cause: 'choices', kind: 'mistake', better, loss }));
}
