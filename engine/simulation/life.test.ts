import { expect, test } from 'vitest';
import { scenarioSchema } from '../citizens/scenario';
import { BUILT_IN } from '../citizens/scenarios';
import type { GameEvent } from '../core/events';
import { replay } from '../games/games';
import { DEFAULT_LEVELS } from '../players/levels';
import { liveLife } from './life';

const scenario = BUILT_IN['american-economic-life'];

test('a life is the same with or without its events, and they replay to it', () => {
  const events: GameEvent[] = [];
  const story = liveLife(scenario, DEFAULT_LEVELS, 7, events);
  expect(story.status).not.toBe('playing');
  expect(liveLife(scenario, DEFAULT_LEVELS, 7)).toEqual(story);
  expect(replay({ game: 'citizens', scenario }, events).story()).toEqual(story);
});

test('the default Entropy finishes a lone king, and leaves things to take', () => {
  const short = { ...scenario, rounds: 2 };
  const firsts = Array.from({ length: 15 }, (_, i) => liveLife(short, DEFAULT_LEVELS, i).rounds[0]);
  const finished = firsts.filter(({ winner, plies }) => winner === 'entropy' && plies <= 80);
  expect(finished.length).toBeGreaterThan(10);
  expect(firsts.some(({ captures }) => Object.values(captures).some(Boolean))).toBe(true);
});

test('a board full of queens is played out', () => {
  const grants = [{ label: 'Queens', round: 1, pieces: { queen: 99 } }];
  const crowded = scenarioSchema.parse({ name: 'Crowded', rounds: 1, grants });
  expect(liveLife(crowded, { xin: 'club', entropy: 'club' }, 1).status).toBe('xin-won');
});
