/** The whole visit, in order. To add, remove or move a scene is to do that to its entry here. */
import Again from '../closing/Again.svelte';
import Change from '../closing/Change.svelte';
import RealLife from '../closing/RealLife.svelte';
import Reasons from '../closing/Reasons.svelte';
import Why from '../closing/Why.svelte';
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

export const SCENES: Scene[] = [
  { name: 'you', chapter: 'born', once: true, words: say.you, caption: 'born', arriving: 'black' },
  {
    name: 'gifts',
    chapter: 'born',
    wayIn: 'visit.go.you',
    words: say.gifts,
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
    wayOn: ({ guess }) => (guess === undefined ? 'visit.go.skip' : 'visit.go.begin'),
  },
  { name: 'life', shots: LIFE },
  { name: 'hundred', chapter: 'why', wayIn: 'visit.go.over', Page: Why },
  { name: 'account', chapter: 'why', wayIn: 'why.next', Page: Reasons },
  { name: 'change', chapter: 'change', wayIn: 'change.title', Page: Change },
  { name: 'again', chapter: 'change', wayIn: 'change.play', Page: Again },
  { name: 'real', chapter: 'change', wayIn: 'real.next', Page: RealLife },
  { name: 'question', chapter: 'change', once: true, wayIn: 'again.next', Page: LastQuestion },
];
