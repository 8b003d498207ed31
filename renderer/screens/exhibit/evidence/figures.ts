import { usualLevels } from '../../../../engine/citizens/scenario';
import type { Period } from '../../../../engine/exhibit/period';
import { call, type Output } from '../../../base/api';
import { followOdds } from '../../../ui/odds/watch.svelte';
import { shareOf } from '../../../ui/odds/wording';
import { today } from './presets';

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
    const [found] = await followOdds([{ scenario: known, levels }]);
    guesses.oddsToday = shareOf(found) ?? undefined;
  }
  return figures;
}

/** The days that the figures cover. Open ends reach from the first visit until today. */
export function daysOf({ period, days }: Figures): Required<Period> | null {
  const visited = Object.keys(days).sort();
  const { from = visited.at(0) } = period;
  if (!from) return null;
  const [latest] = [from, ...visited, today()].sort().reverse();
  return { from, to: period.to ?? latest };
}
