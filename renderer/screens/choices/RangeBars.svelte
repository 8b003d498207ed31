<script lang="ts">
  import type { Scenario } from '../../../engine/citizens/scenario';
  import type { Ranges } from '../../../engine/simulation/ways';
  import { t } from '../../base/messages';
  import { countOf } from '../../ui/odds/wording';
  import Spoken from '../../ui/widgets/Spoken.svelte';
  import { bestWay, rangesNote, shareOf, startName } from './script';

  let { ranges, scenario }: { ranges: Ranges; scenario?: Scenario } = $props();

  const advice = $derived(scenario ? bestWay(scenario, ranges) : '');
  const rows = $derived(
    ranges.starts.map(({ start, ...ways }) => {
      const [worst, own, best] = [ways.worst, ways.own, ways.best].map(shareOf);
      const counts = { worst: countOf(worst), own: countOf(own), best: countOf(best) };
      const said = t('ranges.said', { start: startName(start), ...counts });
      return { start, worst, own, best, counts, said };
    }),
  );
</script>

<figure class={{ unsettled: !ranges.settled }} aria-busy={!ranges.settled}>
  <p class="legend" aria-hidden="true">
    <span><i class="band"></i>{t('ranges.band')}</span>
    <span><i class="pin"></i>{t('ranges.own')}</span>
  </p>
  {#each rows as { start, worst, own, best, counts, said } (start)}
    <div class={['start', { lived: start === ranges.own }]} role="img" aria-label={said}>
      <p>
        <strong>{startName(start)}</strong>
        {#if start === ranges.own}<span class="you">{t('visit.you.tag')}</span>{/if}
        <span class="span">{t('ranges.span', { ...counts, settled: ranges.settled })}</span>
      </p>
      <div class="track" dir="ltr">
        <i class="band" style:left="{100 * worst}%" style:width="{100 * (best - worst)}%"></i>
        <span class="mark" style:left="{100 * own}%" style:--at={own}>
          <b dir="auto">{counts.own}</b><i class="pin"></i>
        </span>
      </div>
    </div>
  {/each}
  <p class="axis" dir="ltr" aria-hidden="true"><span>0</span><span>50</span><span>100</span></p>
  {#if scenario}<p class="advice">{advice}</p>{/if}
  <figcaption class="quiet">{rangesNote(ranges)}</figcaption>
</figure>
<Spoken afterwards sentences={ranges.settled ? [...rows.map(({ said }) => said), advice] : []} />

<style>
  figure {
    display: grid;
    gap: 0.5em;
    font-size: min(1.4rem, 2.35cqh);
  }

  .legend,
  .legend span {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }

  .legend {
    flex-wrap: wrap;
    column-gap: 2em;
  }

  .start,
  .axis {
    display: grid;
    grid-template-columns: 11em minmax(0, 1fr);
    align-items: end;
    gap: 1em;
    padding: 0.5em 1.4em 0.6em 0.8em;
    border-radius: var(--radius);
  }

  .lived {
    background: var(--card);
    box-shadow: 0 0 0 1px var(--line);
  }

  strong {
    font: 560 1.25em / 1.15 var(--serif);
  }

  .you {
    padding: 0.05em 0.6em;
    border-radius: 1em;
    background: var(--xin);
    color: var(--card);
    font-size: 0.85em;
    white-space: nowrap;
  }

  .advice {
    min-height: 1lh;
  }

  .span {
    display: block;
  }

  .track {
    position: relative;
    height: 1.6em;
    margin-top: 1.7em;
    border: 1px solid var(--line);
    border-radius: 0.2em;
    background: var(--wash);
  }

  i {
    display: block;
    forced-color-adjust: none;
  }

  .band {
    width: 2.4em;
    min-width: 0.2em;
    height: 1em;
    background: var(--xin);
  }

  .unsettled .band {
    background: repeating-linear-gradient(45deg, var(--xin) 0 0.2em, var(--card) 0 0.4em);
  }

  .track .band {
    position: absolute;
    height: 100%;
    transition: 0.4s;
  }

  .pin {
    width: 0.9em;
    height: 0.9em;
    border: 0.14em solid var(--ink);
    background: var(--gold);
    rotate: 45deg;
  }

  .mark {
    position: absolute;
    top: 50%;
    translate: -50% -50%;
    transition: left 0.4s;
  }

  b {
    position: absolute;
    bottom: 1.05em;
    left: 50%;
    font: 600 1.3em / 1.1 var(--serif);
    white-space: nowrap;
    translate: calc(-25% - var(--at) * 50%) 0;
  }

  .axis {
    display: flex;
    justify-content: space-between;
    margin: -0.4em 1.4em 0 12.8em;
    padding: 0;
    color: var(--ink-soft);
  }

  .axis span {
    font-size: 0.8em;
  }

  figure:dir(rtl) .axis {
    margin: -0.4em 12.8em 0 1.4em;
  }

  .start:dir(rtl) {
    padding-inline: 0.8em 1.4em;
  }

  @container screen (width < 40rem) or (height < 36rem) {
    figure {
      font-size: 1rem;
    }
  }

  @container screen (width < 40rem) {
    .start {
      grid-template-columns: minmax(0, 1fr);
      gap: 0;
      padding-inline: 1em;
    }
    .start:dir(rtl) {
      padding-inline: 1em;
    }
    .axis,
    figure:dir(rtl) .axis {
      margin-inline: 1em;
    }
  }
</style>
