import { expect, test } from 'vitest';
import { spreadRings } from './rings';

const within = ({ x, y }) => x >= 0 && x <= 300 && y >= 0 && y <= 140;

test('rings that crowd a corner part within the plot, and a lone one stays', () => {
  const crowd = Array.from({ length: 9 }, (_, index) => ({ x: 300 - index, y: index % 2 }));
  const lone = { x: 20, y: 70 };
  const rings = spreadRings([...crowd, lone], 10, within);
  expect(rings.at(-1)).toEqual(lone);
  expect(rings.every(within)).toBe(true);
  for (const [index, a] of rings.entries())
    for (const b of rings.slice(0, index))
      expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(20);
});
