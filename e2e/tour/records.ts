/** What the tour's screens show. A record is a set-up and its events, made for given `words`. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../../engine/citizens/scenario';
import { BUILT_IN, DEFAULT_SCENARIO } from '../../engine/citizens/scenarios';
import { QUESTION_LENGTH } from '../../engine/classroom/lesson';
import { EXHIBIT_LIMITS } from '../../engine/exhibit/settings';
import { BRANDING_LIMITS } from '../../engine/exhibit/branding';
import { startGame } from '../../engine/games/games';
import {
  GROUP_LENGTH,
  NAME_LENGTH,
  NOTES_LENGTH,
  REFLECTION_LENGTH,
} from '../../engine/games/session';
import { parseSessionFile } from '../../engine/records/session-file';
import { ROOT } from '../support/app';

export const SEED = 1;

const AMERICAN = BUILT_IN[DEFAULT_SCENARIO];

const unbroken = (length, last = 'n') =>
  ''.padEnd(length - 1, 'Wolfeschlegelsteinhausenbergerdorff') + last;
const prose = (length) => ''.padEnd(length - 1, 'What was given, and what was taken away? ') + '?';

/** Everything that users type: as they usually do, and as long as it is allowed to be. */
export const WORDS = {
  usual: {
    white: 'Ada',
    black: 'Ben',
    group: 'Class 7B',
    notes: '',
    question: 'What decided your life the most?',
    reflection: 'I played well, and the coin still took my queen.',
    scenario: AMERICAN,
    own: { ...AMERICAN, name: 'A shorter life', rounds: 10 },
  },
  longest: {
    white: unbroken(NAME_LENGTH, 'a'),
    black: unbroken(NAME_LENGTH, 'b'),
    group: unbroken(GROUP_LENGTH),
    notes: prose(NOTES_LENGTH),
    question: prose(QUESTION_LENGTH),
    reflection: prose(REFLECTION_LENGTH),
    title: unbroken(EXHIBIT_LIMITS.title),
    introduction: prose(EXHIBIT_LIMITS.introduction),
    museum: unbroken(BRANDING_LIMITS.museum),
    credit: prose(BRANDING_LIMITS.credit),
    caption: prose(BRANDING_LIMITS.caption),
    scenario: wordy('a'),
    own: wordy('b'),
  },
};

function wordy(last) {
  return {
    ...AMERICAN,
    name: unbroken(LIMITS.name, last),
    description: prose(LIMITS.description),
    questions: [prose(LIMITS.question), unbroken(LIMITS.question)],
    grants: AMERICAN.grants.map((grant) => ({ ...grant, label: unbroken(LIMITS.label) })),
  };
}

export { LARGEST } from '../../bench/app/largest';

/** Plays `script`, of moves and `draw`s, with the chance that is due before each. */
function played(setup, script) {
  const game = startGame(setup);
  const events = [];
  const apply = (event) => {
    game.apply(event);
    events.push(event);
  };
  for (const step of script) {
    for (let due; (due = game.chance(SEED));) apply(due);
    if (game.awaiting === 'choice') apply(game.computersChoice([1, 1, 1, 1]));
    for (let due; (due = game.chance(SEED));) apply(due);
    if (game.awaiting) apply(step === 'draw' ? { type: 'draw' } : { type: 'move', move: step });
  }
  return { setup, events };
}

/** A life about to begin `round`, all the earlier ones drawn, and then these moves. */
export const life =
  (round, { moves = [], scenario } = {}) =>
  (words) =>
    played({ game: 'citizens', scenario: scenario ?? words.scenario }, [
      ...Array(round - 1).fill('draw'),
      ...moves,
    ]);

export const bartleby =
  (...moves) =>
  () =>
    played({ game: 'bartleby', options: { chance: 'die', strikeInPlace: true } }, moves);

/** The same, with the computer as Black. */
export const against = (record) => (words) => ({ ...record(words), level: 'novice' });

/** The same, with what people have brought to it: `dice`, or a `board`. */
export const withReal = (real, record) => (words) => ({ ...record(words), real });

export const casePath = (name) => join(ROOT, `engine/records/cases/${name}.json`);

/** One of the engine's cases, without its last `short` events. */
export const recorded =
  (name, short = 0) =>
  (words) => {
    const { setup, events } = parseSessionFile(readFileSync(casePath(name)));
    const american = setup.scenario?.name === AMERICAN.name;
    return {
      setup: american ? { ...setup, scenario: words.scenario } : setup,
      events: events.slice(0, events.length - short),
    };
  };
