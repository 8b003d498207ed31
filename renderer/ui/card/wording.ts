import { wealth } from '../../../engine/chess/army';
import type { Card } from '../../../engine/exhibit/card';
import { t } from '../../base/messages';

interface CardWords {
  title: string;
  lives: { who: string; born: string; end: string }[];
  change: string[];
}

/** They say what happened and draw no moral, so they hold whoever won and whatever the change did. */
export function cardWords({ lives, change }: Card): CardWords {
  const counts = ({ before, after }: NonNullable<typeof change>): string =>
    before === undefined ? t('keep.after', { after }) : t('keep.beforeAfter', { before, after });
  return {
    title: t(lives.length > 1 ? 'keep.twoStarts' : 'keep.oneStart'),
    lives: lives.map(({ army, won, round }, index) => ({
      who: t(index === 0 ? 'keep.me' : 'keep.twin'),
      born: t('attract.born', { wealth: wealth(army) }),
      end: won ? t('attract.won', { round }) : t('keep.noWin'),
    })),
    change: change ? [t('keep.tried', { change: change.words }), counts(change)] : [],
  };
}
