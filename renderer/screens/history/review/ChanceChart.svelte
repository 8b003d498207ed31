<script lang="ts">
  import { t } from '../../../base/messages';
  import { sessionTitle } from '../../../table/names';
  import { presenterOf } from '../../../table/presenter';
  import LineChart from '../../../ui/charts/LineChart.svelte';
  import { styleOf } from '../../../ui/charts/palette';
  import type { Mark, Series } from '../../../ui/charts/series';
  import type { Replay } from './replay.svelte';
  import { countAt } from './wording';

  interface Props {
    /** Of one game. A single one has its turning points numbered. */
    replays: Replay[];
    /** On paper there is no position to mark. */
    printed?: boolean;
    height?: number;
  }

  let { replays, printed = false, height = 10 }: Props = $props();

  const [first] = $derived(replays);
  const alone = $derived(replays.length === 1);
  const words = $derived(presenterOf(first.recording.story).review.words());
  const stages = $derived(Math.max(...replays.map(({ places }) => Math.round(places.at(-1) ?? 1))));
  const unready = $derived(replays.find(({ findings }) => !findings));

  function seriesOf(replay: Replay, index: number): Series {
    const { findings, sketch, places, recording } = replay;
    const chances = findings?.chances ?? sketch;
    return {
      ...styleOf(index),
      label: alone ? words.chance : `${index + 1} · ${sessionTitle(recording.head)}`,
      filled: alone && Boolean(findings),
      faint: !findings,
      dense: true,
      points: chances
        ? places.map((x, frame) => ({ x, y: chances[recording.frames[frame].at] }))
        : [],
    };
  }

  function marksOf(replay: Replay, index: number): Mark[] {
    const { findings, trial, places, points, cursor } = replay;
    if (!findings) return [];
    const at = (frame: number): Mark => ({ x: places[frame], y: replay.chanceAt(frame) ?? 0 });
    const numbered = points.map((point, order) => ({ ...at(point.index), label: `${order + 1}` }));
    const here = { ...at(trial?.index ?? cursor), colour: styleOf(index).colour };
    const y = trial?.step ? trial.chanceAfter(trial.shown) : undefined;
    const tried = y === undefined ? [] : [{ ...here, y, label: '?' }];
    return [...(printed ? [] : [here]), ...(alone ? numbered : []), ...tried];
  }
</script>

<div class="chance" aria-busy={Boolean(unready && !unready.failure)}>
  <LineChart
    title={words.chance}
    reading={alone && !printed && !unready && !first.trial
      ? t('odds.inHundred', { count: countAt(first, first.cursor) })
      : undefined}
    xLabel={words.stage}
    {height}
    striped
    xDomain={[0.5, stages + 0.5]}
    yDomain={[0, 100]}
    series={replays.map(seriesOf)}
    marks={replays.flatMap(marksOf)}
    cursor={alone && !printed ? first.places[first.trial?.index ?? first.cursor] : undefined}
    format={(chance) => String(Math.round(chance))}
    onseek={(place, reach) => replays.forEach((replay) => replay.seekPlace(place, reach))}
  />
  {#if unready}
    <p class={['quiet', { above: unready.sketch }]} role="status">
      {unready.failure || t(unready.sketch ? 'review.sketch' : 'review.finding')}
    </p>
  {/if}
</div>

<style>
  .chance {
    position: relative;
  }

  p {
    position: absolute;
    top: 45%;
    left: 50%;
    width: max-content;
    max-width: 75%;
    padding: 0.4rem 0.8rem;
    border-radius: var(--radius);
    background: var(--card);
    text-align: center;
    translate: -50% -50%;
    pointer-events: none;
  }

  .above {
    top: 28%;
    padding-block: 0.1rem;
  }
</style>
