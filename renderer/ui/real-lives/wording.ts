import {
  UNITED_STATES,
  childrenOf,
  verdictOn,
  type Birth,
} from '../../../engine/exhibit/real-lives';
import { withoutBidiControls } from '../../../engine/formats/typed-text';
import { t } from '../../base/messages';
import { settings } from '../../base/settings.svelte';

/** One of the model's starts, and how many in 100 win from it. */
export interface ModelHundred {
  label: string;
  wins: number;
}

interface Research extends Record<Birth, number[]> {
  heading: string;
  source: string;
  /** The source, where there is no time to read it in full. */
  cited: string;
  answer: string;
  verdict: string;
}

/** The figures in use, as whole children, and every sentence that depends on them. */
export function research(model: ModelHundred[]): Research {
  const own = settings.realLives;
  const figures = own ?? UNITED_STATES;
  const [poorest, richest] = [childrenOf(figures.poorest), childrenOf(figures.richest)];
  const wins = model.map((hundred) => hundred.wins);
  const { verdict, count } = verdictOn(figures, wins);
  const place = own ? withoutBidiControls(own.place) : t('real.us');
  const source = own ? withoutBidiControls(own.source) : undefined;
  return {
    poorest,
    richest,
    heading: t('real.research', { place }),
    source: t('real.source', { source: source ?? t('real.usSource') }),
    cited: source ?? t('real.usCited'),
    answer: t('real.answer', { poor: poorest[4], rich: richest[4] }),
    verdict: t(`real.${verdict}`, { count }),
  };
}
