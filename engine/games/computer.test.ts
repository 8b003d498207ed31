import { describe, expect, test } from 'vitest';
import { BartlebyGame } from '../bartleby/game';
import { USUAL_OPTIONS } from '../bartleby/story';
import { parseSquare } from '../chess/squares';
import { BUILT_IN } from '../citizens/scenarios';
import type { GameEvent } from '../core/events';
import { LEVELS, type Level } from '../players/levels';
import { chooseMove } from './computer';
import { replay, startGame, type Setup } from './games';

const WEALTHY: Setup = { game: 'citizens', scenario: BUILT_IN['born-wealthy'] };
const BARTLEBY: Setup = { game: 'bartleby', options: { chance: 'die', strikeInPlace: false } };
const STRIKING: Setup = { game: 'bartleby', options: { chance: 'coin', strikeInPlace: true } };

const moves = (line: string): GameEvent[] =>
  line.split(' ').map((move) => ({ type: 'move', move }));

function selfPlay(setup: Setup, level: Level, seed: number, limit: number) {
  const game = startGame(setup);
  const events: GameEvent[] = [];
  while (game.awaiting && events.length < limit) {
    const event = game.chance(seed) ?? { type: 'move', move: chooseMove(game, level, seed) };
    game.apply(event);
    events.push(event);
  }
  return { game, events };
}

describe.each([
  ["Citizen's Chess", WEALTHY],
  ['Bartleby Chess', BARTLEBY],
  ['Bartleby Chess with strikes', STRIKING],
])('%s', (_, setup) => {
  test.each(['random', 'novice', 'casual'] as const)('%s plays by the rules', (level) => {
    const { game, events } = selfPlay(setup, level, 1, 300);
    expect(replay(setup, events).report()).toEqual(game.report());
  });

  test('a choice depends on the history and the seed, not on earlier searches', () => {
    const { events } = selfPlay(setup, 'club', 2, 16);
    for (let at = events.length - 1; at >= 0; at--) {
      const event = events[at];
      if (event.type !== 'move') continue;
      const game = replay(setup, events.slice(0, at));
      game.chance = () => expect.unreachable('a player looked at the rolls');
      expect(chooseMove(game, 'club', 2)).toBe(event.move);
    }
    expect(selfPlay(setup, 'casual', 3, 40).events).not.toEqual(
      selfPlay(setup, 'casual', 4, 40).events,
    );
  });
});

test.each(LEVELS.slice(1))('%s mates in one', (level) => {
  expect(chooseMove(replay(WEALTHY, moves('f2f3 e7e5 g2g4')), level, 1)).toBe('d8h4');
});

test('Bartleby is placed in a corner, where he hinders his own side least', () => {
  const game = new BartlebyGame({ chance: 'die', strikeInPlace: false });
  for (const corner of [/^@[ah]1$/, /^@[ah]8$/]) {
    const move = chooseMove(game, 'master', 5);
    expect(move).toMatch(corner);
    game.apply({ type: 'move', move });
  }
});

test("Bartleby steps to where he reaches the enemy's back rank", () => {
  const game = new BartlebyGame({ chance: 'die', strikeInPlace: false });
  game.apply({ type: 'move', move: '@a1' });
  game.bartlebys[0] = parseSquare('e5');
  game.apply({ type: 'move', move: '@a8' });
  game.apply({ type: 'refusals', rolls: { bartleby: 1 } });
  expect(chooseMove(game, 'club', 1)).toMatch(/^@[def]6$/);
});

test('where his step takes the turn, Bartleby marches only from club up', () => {
  const steps = (level: Level) =>
    selfPlay(BARTLEBY, level, 1, 50)
      .events.slice(2)
      .filter((event) => event.type === 'move' && event.move.startsWith('@')).length;
  expect(steps('club')).toBeGreaterThanOrEqual(5);
  expect(steps('casual')).toBeLessThan(2);
});

test('with a free step, Bartleby reaches the enemy half at a low level too', () => {
  const setup: Setup = { game: 'bartleby', options: { ...USUAL_OPTIONS, roll: 'touched' } };
  const reached = [1, 2, 3].filter((seed) => {
    const frames = [];
    replay(setup, selfPlay(setup, 'novice', seed, 120).events, (frame) => frames.push(frame));
    return frames.some(({ bartlebys }) => bartlebys.white?.square[1] > '4');
  });
  expect(reached.length).toBeGreaterThan(1);
});

test('no move is chosen while chance is awaited', () => {
  const game = replay(BARTLEBY, moves('@a1 @a8'));
  expect(() => chooseMove(game, 'casual', 1)).toThrow('No move is awaited');
});
