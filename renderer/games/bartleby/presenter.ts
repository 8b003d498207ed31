import { opensTurn } from '../../../engine/bartleby/influence';
import { USUAL_OPTIONS } from '../../../engine/bartleby/story';
import { t } from '../../base/messages';
import type { Presenters } from '../../table/presenter';
import Emblem from './Emblem.svelte';
import ExampleBoard from './ExampleBoard.svelte';
import Marks from './Marks.svelte';
import { bartlebySquares, describeMarks } from './squares';
import { incidents, resultReason, resultTitle } from './wording';

export const bartleby: Presenters['bartleby'] = {
  usual: () => ({ game: 'bartleby', options: USUAL_OPTIONS }),
  // Nobody wants to throw eleven dice a turn.
  forDice: (setup, own) => ({
    ...setup,
    options: { ...setup.options, roll: own ? 'touched' : undefined },
  }),
  hasRounds: false,
  colour: 'var(--entropy)',

  words: () => ({
    name: t('game.bartleby'),
    sides: { white: t('side.bartleby.white'), black: t('side.bartleby.black') },
    pitch: t('home.bartleby.pitch'),
    credit: t('about.bartleby'),
    begin: t('home.bartleby.new'),
    finish: t('play.finish.bartleby'),
  }),
  title: () => t('game.bartleby'),
  blurb: () => t('home.bartleby.pitch'),
  unfinished: () => t('history.unfinished.bartleby'),
  result: (status, _round, head, reader) => resultTitle({ status }, head, reader),
  opening: () => t('review.opening.bartleby'),
  narrate: ({ head, story, frames }, index) => [
    ...(opensTurn(frames[index]) || frames[index].event?.type === 'refusals'
      ? incidents(frames[index], head)
      : []),
    ...(story.end && index === frames.length - 1 ? [`${resultReason(story, head)}.`] : []),
  ],
  poster: () => ({
    title: t('bartleby.preferNot'),
    introduction: t('home.bartleby.pitch'),
    begin: t('attract.beginGame'),
    beside: {
      game: 'bartleby',
      options: { ...USUAL_OPTIONS, chance: 'coin', strikeInPlace: true },
    },
  }),
  exitPoint: () => 'bartleby',

  views: async () => (await import('./views')).views,
  Picture: ExampleBoard,
  Emblem,

  marks: {
    Overlay: Marks,
    shared: bartlebySquares,
    stepsFrom: ({ bartlebys, turn }) => bartlebys[turn]?.square,
    describe: describeMarks,
  },
  lingers: (frame) =>
    (frame.resigned !== null && opensTurn(frame)) || (frame.waived && !frame.stepped),
  turnNote: ({ resigned }) => (resigned ? t('log.bartlebyResigns') : ''),
};
