/** A life of choices, in order. Its stage is the visit's. */
import type { Entry, Shot, StageScene } from '../exhibit/visit/scene';
import { LIFE } from '../exhibit/visit/scenes';
import { you } from '../exhibit/visit/script';
import Born from './Born.svelte';
import Changes from './Changes.svelte';
import { FILM } from './pacing';
import * as say from './script';

const told = (shot: Shot): Shot => ({ ...shot, Beside: Changes });

export const SCENES: (
  StageScene | (Entry & { page: 'ranges' | 'replay' | 'real' | 'question' })
)[] = [
  {
    name: 'you',
    chapter: 'born',
    once: true,
    words: you,
    caption: 'born',
    arriving: 'black',
    tagged: true,
  },
  { name: 'born', chapter: 'born', words: say.born, Beside: Born, arriving: 'white' },
  {
    name: 'life',
    wayIn: 'visit.go.begin',
    pacing: FILM,
    shots: {
      ...LIFE,
      carry: told({ ...LIFE.carry, spoken: say.changesAloud }),
      passing: told({ ...LIFE.passing, spoken: say.changesAloud }),
      ended: told(LIFE.ended),
      coin: { ...LIFE.coin, words: say.coin },
      flip: { ...LIFE.flip, words: say.coin },
      dice: { ...LIFE.dice, words: say.dice },
      roll: { ...LIFE.roll, words: say.dice },
      over: { ...LIFE.over, words: say.over },
    },
  },
  { name: 'ranges', page: 'ranges', wayIn: 'ranges.next' },
  { name: 'replay', page: 'replay', wayIn: 'replay.next' },
  { name: 'real', page: 'real', wayIn: 'real.next' },
  { name: 'question', page: 'question', once: true, wayIn: 'again.next' },
];
