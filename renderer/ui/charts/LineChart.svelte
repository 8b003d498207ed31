<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { area, line } from 'd3-shape';
  import { settings } from '../../base/settings.svelte';
  import Legend from './Legend.svelte';
  import { spreadRings } from './rings';
  import type { Mark, Point, Series } from './series';

  interface Props {
    title: string;
    /** The value at the cursor, beside the title. */
    reading?: string;
    xLabel: string;
    series: Series[];
    /** In rem. */
    height?: number;
    /** By default, from zero to the largest value. */
    yDomain?: [number, number];
    xDomain?: [number, number];
    /** Shades every other whole x, from half before it to half after. */
    striped?: boolean;
    marks?: Mark[];
    /** Where along x to draw a cursor. */
    cursor?: number;
    /** A tap on the chart. `reach` is how far along x a mark can be and still lie under the finger. */
    onseek?: (x: number, reach: number) => void;
    format?: (y: number) => string;
  }

  let {
    title,
    reading,
    xLabel,
    series,
    height = 12,
    yDomain,
    xDomain,
    striped = false,
    marks = [],
    cursor,
    onseek,
    format = String,
  }: Props = $props();

  /** The drawing's unit is a twentieth of a rem, whatever the screen. */
  const UNIT = 20;
  const MARGIN = { top: 10, right: 14, bottom: 28, left: 50 };
  const MOST_DOTS = 30;
  const RING = 10;

  let pixels = $state({ width: 600, height: 240 });
  const tall = $derived(height * UNIT);
  const wide = $derived((tall * pixels.width) / (pixels.height || 1));
  const points = $derived(series.flatMap((each) => each.points));
  const largest = (value: (point: Point) => number, least: number): number =>
    points.reduce((most, point) => Math.max(most, value(point)), least);
  const x = $derived(
    scaleLinear(xDomain ?? [-largest((p) => -p.x, -1), largest((p) => p.x, 2)], [
      MARGIN.left,
      wide - MARGIN.right,
    ]),
  );
  const y = $derived(
    scaleLinear(yDomain ?? [0, largest((p) => p.high ?? p.y, 4)], [
      tall - MARGIN.bottom,
      MARGIN.top,
    ]).nice(4),
  );
  const stroke = $derived(
    line<Point>(
      (p) => x(p.x),
      (p) => y(p.y),
    ),
  );
  const band = $derived(
    area<Point>(
      (p) => x(p.x),
      (p) => y(p.low ?? 0),
      (p) => y(p.high ?? p.y),
    ),
  );

  const stripes = $derived(
    Array.from({ length: striped ? x.domain()[1] / 2 : 0 }, (_, index) => 2 * index + 2),
  );

  const rings = $derived(marks.filter(({ label }) => label));
  const spots = $derived(
    spreadRings(
      rings.map((mark) => ({ x: x(mark.x), y: y(mark.y) })),
      RING,
      (spot) => spot.x >= MARGIN.left && spot.x <= wide - RING && spot.y >= RING && spot.y <= y(0),
    ),
  );

  /** Only for a pointer: the scrubber does the same for the keyboard. */
  function seek(event: PointerEvent & { currentTarget: Element }): void {
    if (!event.buttons) return;
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const [across, down] = [event.clientX - left, event.clientY - top].map(
      (at) => (at / width) * wide,
    );
    const ring = rings.find(
      (_, at) => Math.hypot(spots[at].x - across, spots[at].y - down) <= RING,
    );
    onseek?.(ring?.x ?? x.invert(across), x.invert(RING) - x.invert(0));
  }

  /** A long series is told by evenly spaced points. */
  function told({ points }: Series): Point[] {
    return points.filter((_, index) => index % Math.ceil(points.length / MOST_DOTS) === 0);
  }

  /** The margin has room for four digits. */
  function brief(tick: number): string {
    const vast = y.domain()[1] >= 10_000;
    return vast ? tick.toLocaleString(settings.language, { notation: 'compact' }) : format(tick);
  }

  function inWords({ x, y, low, high }: Point): string {
    const range =
      low === undefined || high === undefined ? '' : ` (${format(low)}–${format(high)})`;
    return `${xLabel} ${Math.round(x)}: ${format(y)}${range}`;
  }
</script>

<figure class="stack">
  <figcaption>
    <span class="eyebrow">{title}</span>
    {#if reading}<strong>{reading}</strong>{/if}
  </figcaption>
  <div
    dir="ltr"
    style:height="calc({height}rem * var(--stretch, 1))"
    bind:clientWidth={pixels.width}
    bind:clientHeight={pixels.height}
  >
    <svg
      viewBox="0 0 {wide} {tall}"
      aria-hidden="true"
      class={{ seeks: onseek }}
      onpointerdown={seek}
      onpointermove={seek}
    >
      {#each stripes as middle (middle)}
        <path
          class="stripe"
          d="M{x(middle - 0.5)} {MARGIN.top}H{x(middle + 0.5)}V{tall - MARGIN.bottom}H{x(
            middle - 0.5,
          )}Z"
        />
      {/each}
      {#each y.ticks(4) as tick (tick)}
        <path
          class={['grid', { zero: tick === 0 }]}
          d="M{MARGIN.left} {y(tick)}H{wide - MARGIN.right}"
        />
        <text x={MARGIN.left - 9} y={y(tick) + 5} text-anchor="end">{brief(tick)}</text>
      {/each}
      {#each x
        .ticks(Math.min(12, wide / (x.domain()[1] > 99 ? 80 : 40)))
        .filter(Number.isInteger) as tick (tick)}
        <text x={x(tick)} y={tall - 6} text-anchor="middle">{tick}</text>
      {/each}
      {#each series as each, index (index)}
        <g style:color={each.colour} class={{ faint: each.faint }}>
          {#if each.filled || each.points[0]?.low !== undefined}
            <path class="band" d={band(each.points)} />
          {/if}
          <path class="line" d={stroke(each.points)} stroke-dasharray={each.dash} />
          {#if each.points.length === 1 || (!each.dash && !each.faint && !each.dense && each.points.length <= MOST_DOTS)}
            {#each each.points as point (point.x)}<circle
                cx={x(point.x)}
                cy={y(point.y)}
                r="4"
              />{/each}
          {/if}
        </g>
      {/each}
      {#if cursor !== undefined}<path
          class="cursor"
          d="M{x(cursor)} {MARGIN.top}V{tall - MARGIN.bottom}"
        />{/if}
      {#each marks.filter(({ label }) => !label) as mark, index (index)}
        <circle class="dot" style:color={mark.colour} cx={x(mark.x)} cy={y(mark.y)} r="6" />
      {/each}
      {#each rings as mark, index (index)}
        <path class="cursor" d="M{x(mark.x)} {y(mark.y)}L{spots[index].x} {spots[index].y}" />
      {/each}
      {#each rings as mark, index (index)}
        <g
          class="ring"
          style:color={mark.colour}
          transform="translate({spots[index].x} {spots[index].y})"
        >
          <circle r={RING} />
          <text y="4.5" text-anchor="middle">{mark.label}</text>
        </g>
      {/each}
    </svg>
  </div>
  <div class="key" dir="ltr">
    <Legend series={series.length > 1 ? series : []} />
    <span class="quiet" aria-hidden="true">{xLabel}</span>
  </div>
  <ul class="unseen">
    {#each series as each, index (index)}
      <li>{each.label}. {told(each).map(inWords).join('; ')}</li>
    {/each}
  </ul>
</figure>

<style>
  figure {
    --gap: 0.3rem;
    position: relative;
    break-inside: avoid;
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  text {
    fill: var(--ink-soft);
    font-size: 16px;
  }

  figcaption {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 1rem;
  }

  figcaption strong {
    flex: none;
    line-height: 1;
  }

  .stripe {
    fill: var(--line);
    opacity: 0.22;
  }

  .dot {
    stroke: var(--card);
    stroke-width: 1.5;
  }

  .ring circle {
    fill: var(--card);
    stroke: currentcolor;
    stroke-width: 1.5;
  }

  .ring text {
    fill: currentcolor;
    font-size: 13px;
    font-weight: 700;
  }

  .seeks {
    cursor: pointer;
    touch-action: none;
  }

  .cursor {
    stroke: var(--ink);
    stroke-width: 2;
  }

  .grid {
    stroke: var(--wash);
  }

  .zero {
    stroke: var(--edge);
  }

  .line {
    fill: none;
    stroke: currentcolor;
    stroke-linejoin: round;
    stroke-width: 3;
  }

  .faint .line {
    opacity: 0.55;
    stroke-width: 2;
  }

  .band {
    fill: currentcolor;
    opacity: 0.14;
  }

  circle {
    fill: currentcolor;
  }

  .key {
    display: flex;
    justify-content: space-between;
    gap: 1rem;
  }

  .key span {
    flex: none;
  }
</style>
