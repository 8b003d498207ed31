import { wealth } from '../../../engine/chess/army';
import { editionOf } from '../../../engine/citizens/editions';
import { BUILT_IN, DEFAULT_SCENARIO } from '../../../engine/citizens/scenarios';
import { lifeIn } from '../../../engine/games/lives';
import { describe, library } from '../../base/library.svelte';
import { scenarioName, t } from '../../base/messages';
import type { Presenters } from '../../table/presenter';
import { opensRound } from '../../table/staging';
import BirthBoard from './BirthBoard.svelte';
import Emblem from './Emblem.svelte';
import { coinSentence, endSentence, enteredSentence, ledgerAfter, lifeResult } from './wording';

export const citizens: Presenters['citizens'] = {
  usual: (id) => lifeIn(id ? library()[id] : BUILT_IN[DEFAULT_SCENARIO]),
  hasRounds: true,
  ofChoices: ({ scenario }) => Boolean(editionOf(scenario)?.scenario.offers),
  colour: 'var(--xin)',

  words: () => ({
    name: t('game.citizens'),
    sides: { white: t('side.citizens.white'), black: t('side.citizens.black') },
    pitch: t('home.citizens.pitch'),
    credit: t('about.citizens'),
    begin: t('home.citizens.new'),
    finish: t('play.finish.citizens'),
  }),
  title: ({ scenario }) => scenarioName(scenario),
  blurb: ({ scenario }) => describe(scenario).description,
  unfinished: (round) => t('history.unfinished.citizens', { round }),
  result: (status, round, _head, reader) => lifeResult(status, round, reader),
  opening: (round) => t('review.opening.citizens', { round }),
  narrate({ story, frames }, index) {
    const { event, round } = frames[index];
    if (event?.type === 'coin') return [coinSentence(ledgerAfter(story, round))];
    const lived = story.rounds[round - 1];
    if (event?.type === 'round') return [endSentence(lived), enteredSentence(lived)];
    if (event?.type === 'choice') return [];
    const next = frames[index + 1]?.event;
    return !next || opensRound(next.type) ? [endSentence(lived)] : [];
  },
  poster: () => ({
    title: t('attract.title'),
    introduction: t('attract.introduction'),
    begin: t('attract.begin'),
    beside: lifeIn(BUILT_IN['born-wealthy']),
  }),
  exitPoint: ({ round }) => (round > 1 ? 'later_round' : 'first_round'),

  views: async () => (await import('./views')).views,
  Picture: BirthBoard,
  Emblem,
  course: {
    start: ({ rounds }) => t('attract.born', { wealth: wealth(rounds[0].ledger.army) }),
  },
};
