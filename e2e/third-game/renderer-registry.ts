import * as shipped from '../../renderer/games/registry';
import { playerName } from '../../renderer/table/names';
import HillTable from './HillTable.svelte';
import Note from './Note.svelte';

const NAME = 'King of the Hill';
const PITCH = 'Be first to the middle.';

const hill = {
  usual: () => ({ game: 'hill' }),
  hasRounds: false,
  colour: 'var(--ink)',
  words: () => ({
    name: NAME,
    sides: { white: 'Jack', black: 'Jill' },
    pitch: PITCH,
    credit: 'A playground game.',
    begin: 'Begin a climb',
    finish: 'Climb for me',
  }),
  title: () => NAME,
  blurb: () => PITCH,
  unfinished: () => 'Still climbing',
  result: (status, _round, head) => `${playerName(head, status.split('-')[0])} is on top`,
  opening: () => 'Both are at the foot.',
  narrate: ({ story, frames }, index) =>
    story.winner && index === frames.length - 1 ? ['The summit is reached.'] : [],
  exitPoint: () => 'first_round',
  Picture: Note,
  Emblem: Note,
  views: async () => views,
};

const views = {
  Table: HillTable,
  puzzles: () => [],
  Rules: Note,
  Fields: Note,
  Outcome: Note,
  review: {
    words: () => ({ chance: 'Jack’s chance', stage: 'Step' }),
    note: () => 'Either could still get there first.',
    stageOf: ({ at }) => 1 + Math.floor(at / 2),
    step: () => undefined,
    Pages: Note,
  },
};

export const PRESENTERS = { ...shipped.PRESENTERS, hill };
