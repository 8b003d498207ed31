import { wealth } from '../../../engine/chess/army';
import type { Card } from '../../../engine/exhibit/card';
import { t } from '../../base/messages';
import { research } from '../real-lives/wording';
import { giftRemark } from './gift-words';

/** Worded as on the screen that it comes from, so that it is recognised and need not be read. */
interface Fact {
  heading: string;
  subject: string;
  figures: { label: string; figure: string }[];
  /** Without it the figures would mislead whoever sees only the card. */
  remark?: string;
  source?: string;
}

interface CardWords {
  title: string;
  lives: { who: string; born: string; end: string }[];
  change?: Fact;
  real: Fact;
}

const inHundred = (label: string, count?: number): Fact['figures'] =>
  count === undefined ? [] : [{ label, figure: t('odds.inHundred', { count }) }];

/** They say what happened and draw no moral, so they hold whoever won and whatever the change did. */
export function cardWords({ lives, change }: Card): CardWords {
  const real = research([]);
  return {
    title: t(lives.length > 1 ? 'keep.twoStarts' : 'keep.oneStart'),
    lives: lives.map(({ army, won, round }, index) => ({
      who: t(index === 0 ? 'keep.me' : 'keep.twin'),
      born: t('attract.born', { wealth: wealth(army) }),
      end: won ? t('attract.won', { round }) : t('attract.lost'),
    })),
    change: change && {
      heading: t('keep.inGame'),
      subject: t('again.gift', { change: change.words }),
      figures: [
        ...inHundred(t('again.without'), change.before),
        ...inHundred(t('again.with'), change.after),
      ],
      remark: change.before === undefined ? undefined : giftRemark(change.before, change.after),
    },
    real: {
      heading: real.heading,
      subject: t('real.brief'),
      figures: (['poorest', 'richest'] as const).flatMap((born) =>
        inHundred(t('real.from', { born }), real[born][4]),
      ),
      source: real.cited,
    },
  };
}

export function factAloud({ heading, subject, figures, remark }: Fact): string[] {
  const counts = figures.map(({ label, figure }) => `${label}: ${figure}`);
  return [heading, subject, ...counts, ...(remark ? [remark] : [])];
}
