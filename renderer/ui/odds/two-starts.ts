/** Two starts, in the order and the words that every screen gives them. */
import { FULL_ARMY, wealth, type Army } from '../../../engine/chess/army';
import type { Hundred, TwoStarts } from '../../../engine/simulation/life-account';
import { t } from '../../base/messages';
import { countOf, inHundred } from './wording';

type Starts = Pick<TwoStarts, 'born' | 'other' | 'bornRich'>;
type StartName = 'king' | 'small' | 'large' | 'full';

export function poorAndRich({ born, other, bornRich }: Starts): [Hundred, Hundred] {
  return bornRich ? [other, born] : [born, other];
}

/** Where most win from either start, what the poorer one costs is time. Null if it costs none. */
export function delayOf(starts: Starts): { poor: number; rich: number } | null {
  const [poor, rich] = poorAndRich(starts);
  if (Math.min(poor.wins, rich.wins) < 50 || !poor.round || !rich.round) return null;
  return poor.round > rich.round ? { poor: poor.round, rich: rich.round } : null;
}

/** How the hundreds were played. */
export type Manner = 'you' | 'xin' | 'we' | 'computer' | 'yourMatch' | 'ourMatch' | 'equals';

/** The poorer start and the richer, by name. `army` is the one that `born` began with. */
function startNames({ bornRich }: Starts, army?: Army): [StartName, StartName] {
  if (bornRich) return ['king', !army || wealth(army) === wealth(FULL_ARMY) ? 'full' : 'large'];
  return [army && wealth(army) > 0 ? 'small' : 'king', 'full'];
}

/** "Playing as you did, 2 in 100 win from a lone king, and 83 from a full army." */
export function startsSentence(starts: Starts, manner: Manner, army?: Army): string {
  const [poor, rich] = poorAndRich(starts);
  const [poorStart, richStart] = startNames(starts, army);
  return t('starts.sentence', {
    manner: t(`starts.as.${manner}`),
    poor: inHundred(poor.wins / 100),
    rich: countOf(rich.wins / 100),
    poorStart,
    richStart,
  });
}
