import { expect, test } from 'vitest';
import { playOut } from '../games/computer';
import { assess, chanceAfter, turningPoints } from './assessment';
import { BartlebyGame } from './game';

const SLOW = { timeout: 60_000 };
const OPTIONS = { chance: 'coin', strikeInPlace: false };

/** The events of a line of moves. A word such as `!c6` makes that piece refuse; nothing else does. */
function played(line) {
  const game = new BartlebyGame(OPTIONS);
  const events = [];
  for (const word of line.split(' ')) {
    const due = game.chance(0);
    const face = (name) => (`!${name}` === word ? 'tails' : 'heads');
    const rolls = Object.fromEntries(
      Object.keys(due?.rolls ?? {}).map((name) => [name, face(name)]),
    );
    if (due) events.push({ type: 'refusals', rolls });
    if (!word.startsWith('!')) events.push({ type: 'move', move: word });
    for (const event of events.slice(game.at)) game.apply(event);
  }
  return events;
}

test('a queen thrown away by either side is a mistake, unless the computer threw it', SLOW, () => {
  for (const [line, sign] of [
    ['@a1 @h8 e2e4 e7e5 d1h5 b8c6 h5e5', 1],
    ['@a1 @h8 e2e4 e7e5 g1f3 d8h4', -1],
  ]) {
    const events = played(line);
    const last = events.at(-1);
    const { chances, mistakes } = assess(OPTIONS, events);
    const { event, move, better, cost } = mistakes.at(-1);
    expect([event, move]).toEqual([events.length - 1, last.move]);
    expect(sign * (50 - chances.at(-1))).toBeGreaterThan(15);
    const missed = chanceAfter(OPTIONS, events.with(-1, { ...last, move: better }));
    expect(sign * (missed - chances.at(-1))).toBeCloseTo(cost, 6);
    const computers = assess(OPTIONS, events.with(-1, { ...last, by: 'computer' }));
    expect(computers.mistakes.map(({ event }) => event)).not.toContain(event);
  }
});

test('a refusal that lets a queen go is a turning point, and nobody’s mistake', SLOW, () => {
  const events = played('@a1 @h8 e2e4 @g7 a2a3 g8f6 d1h5 !f6');
  const points = turningPoints(OPTIONS, events, assess(OPTIONS, events));
  expect(points.at(-1)).toMatchObject({ event: events.length - 1, mistake: null });
  expect(points.at(-1).change).toBeGreaterThan(5);
});

test('a whole game runs from even to its result', SLOW, () => {
  const setup = { game: 'bartleby', options: OPTIONS };
  const events = playOut({ setup, levels: { white: 'casual', black: 'random' }, seed: 1 });
  const { chances, mistakes } = assess(OPTIONS, events);
  expect([chances[0], chances.at(-1), chances.length]).toEqual([50, 100, events.length + 1]);
  expect(chances.filter((chance) => !(chance >= 0 && chance <= 100))).toEqual([]);
  expect(mistakes).toEqual([]);
});
