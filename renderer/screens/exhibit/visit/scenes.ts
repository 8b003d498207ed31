/** The whole visit, in order. To add, remove or move a scene is to do that to its entry here. */
import BeforeAfter from '../closing/BeforeAfter.svelte';
import Change from '../closing/Change.svelte';
import Hundred from '../closing/Hundred.svelte';
import Keepsake from '../closing/Keepsake.svelte';
import RealLife from '../closing/RealLife.svelte';
import Throw from '../closing/Throw.svelte';
import LastQuestion from '../question/LastQuestion.svelte';
import type { Cue } from './director';
import FirstGifts from './FirstGifts.svelte';
import Guess from './Guess.svelte';
import type { Scene, Shot } from './scene';
import * as say from './script';

const COIN: Shot = { words: say.coin, caption: 'coin', roundOver: true };
const DICE: Shot = { words: say.dice, caption: 'dice' };

export const LIFE: Record<Cue, Shot> = {
  move: { words: say.move, caption: 'struggle' },
  passing: { words: say.passing, spoken: say.passingAloud },
  ended: { words: say.ended, spoken: say.endedAloud, roundOver: true },
  carry: { words: say.passing, spoken: say.passingAloud },
  coin: { ...COIN, wayOn: () => 'visit.go.coin' },
  flip: { ...COIN, inAir: true },
  flipped: { ...COIN, words: say.flipped, spoken: say.linesAloud },
  dice: { ...DICE, wayOn: () => 'visit.go.dice' },
  roll: { ...DICE, inAir: true },
  rolled: { ...DICE, words: say.rolled, spoken: say.linesAloud },
  choose: { words: say.choose, roundOver: true },
  stalled: { words: say.stalled },
  over: { words: say.over, roundOver: true },
};

const BESIDE_TWIN: Record<Cue, Shot> = {
  ...LIFE,
  move: { ...LIFE.move, twinned: true },
  passing: { ...LIFE.passing, words: say.lapse, twinned: true },
  ended: { ...LIFE.ended, words: say.lapseEnded, twinned: true },
  carry: { ...LIFE.carry, words: say.lapse, twinned: true },
  over: { ...LIFE.over, twinned: true },
};

export const SCENES: Scene[] = [
  {
    name: 'birth',
    chapter: 'born',
    words: say.birth,
    caption: 'born',
    tagged: true,
    spoken: say.giftsAloud,
    Beside: FirstGifts,
    arriving: 'white',
  },
  {
    name: 'guess',
    chapter: 'born',
    once: true,
    words: say.guess,
    Beside: Guess,
    wayOn: ({ guess }) => (guess === undefined ? 'visit.go.skip' : 'visit.go.on'),
    skips: ({ guess }) => guess === undefined,
  },
  { name: 'life', shots: BESIDE_TWIN },
  { name: 'hundred', chapter: 'why', wayIn: 'visit.go.over', Page: Hundred },
  { name: 'coin', chapter: 'why', once: true, Page: Throw },
  { name: 'dice', chapter: 'why', once: true, Page: Throw },
  { name: 'change', chapter: 'change', wayIn: 'change.title', Page: Change },
  { name: 'again', chapter: 'change', wayIn: 'change.play', Page: BeforeAfter },
  { name: 'real', chapter: 'change', wayIn: 'real.title', Page: RealLife },
  { name: 'question', chapter: 'change', once: true, Page: LastQuestion },
  { name: 'card', chapter: 'change', wayIn: 'keep.next', Page: Keepsake },
];
