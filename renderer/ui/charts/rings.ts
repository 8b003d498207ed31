import type { Point } from './series';

/** Each ring goes to the nearest spot that is `within` the plot and clear of the rings before it. */
export function spreadRings(
  wanted: Point[],
  radius: number,
  within: (spot: Point) => boolean,
): Point[] {
  const steps = Array.from({ length: 25 }, (_, index) => ((index - 12) * radius) / 2);
  const shifts = steps
    .flatMap((x) => steps.map((y) => ({ x, y })))
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
  const placed: Point[] = [];
  const isFree = (spot: Point): boolean =>
    within(spot) && placed.every(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) > 2 * radius);
  for (const ring of wanted)
    placed.push(shifts.map(({ x, y }) => ({ x: ring.x + x, y: ring.y + y })).find(isFree) ?? ring);
  return placed;
}
