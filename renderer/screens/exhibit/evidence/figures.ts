import { usualLevels } from '../../../../engine/citizens/scenario';
import type { Period } from '../../../../engine/exhibit/period';
import { call, type Output } from '../../../base/api';
import { followOdds } from '../../../ui/odds/watch.svelte';
import { shareOf } from '../../../ui/odds/wording';

type Stored = Output<'staff.evidence'>;
export type Figures = Omit<Stored, 'guesses'> & {
  /** `oddsToday` stands in where a visit kept no odds of its own. */
  guesses: (Stored['guesses'][number] & { oddsToday?: number })[];
};

export async function loadFigures(period: Period): Promise<Figures> {
  const figures: Figures = await call('staff.evidence', period);
  for (const guesses of figures.guesses) {
    const { odds, known, level, spread } = guesses;
    if (odds !== undefined || !known || !spread) continue;
    const levels = { ...usualLevels(known), entropy: level };
    const [today] = await followOdds([{ scenario: known, levels }]);
    guesses.oddsToday = shareOf(today) ?? undefined;
  }
  return figures;
}

/** The days that the figures cover. An open end is the first or last visit's, if there was any. */
export function daysOf({ period, days }: Figures): Required<Period> | null {
  const visited = Object.keys(days).sort();
  const { from = visited.at(0), to = visited.at(-1) } = period;
  return from && to ? { from, to } : null;
}
