<script lang="ts">
  import type { Cohort } from '../../engine/classroom/debrief';
  import LineChart from '../charts/LineChart.svelte';
  import { styleOf } from '../charts/palette';
  import { entropySeries } from '../citizens/wealth';
  import { authored, t } from '../messages';
  import type { Odds } from '../simulator/odds.svelte';
  import OddsNote from '../simulator/OddsNote.svelte';
  import CohortCard from './CohortCard.svelte';

  /** A `title` is for paper, where there is no screen around it. */
  let { cohorts, odds, title }: { cohorts: Cohort[]; odds: Odds; title?: string } = $props();

  const lines = $derived(
    cohorts.flatMap(({ scenario, lives }, index) =>
      lives.map(({ wealth }) => ({
        label: authored(scenario.name),
        ...styleOf(index),
        faint: lives.length > 3,
        points: wealth.map((y, round) => ({ x: round + 1, y })),
      })),
    ),
  );
  const answers = $derived(
    cohorts.flatMap(({ lives }, index) =>
      lives.filter(({ reflection }) => reflection).map((life) => ({ ...life, ...styleOf(index) })),
    ),
  );
</script>

<div class="stack">
  {#if title}<h1>{title}</h1>{/if}
  <div class="card">
    <LineChart
      title={t('debrief.lines')}
      xLabel={t('round')}
      height={15}
      series={[
        ...lines,
        entropySeries(Math.max(...cohorts.map(({ scenario }) => scenario.rounds))),
      ]}
    />
  </div>
  <div class="columns">
    {#each cohorts as cohort, index (index)}<CohortCard
        {cohort}
        colour={styleOf(index).colour}
        odds={odds.chances[index] ?? null}
      />{/each}
  </div>
  <div>
    <p class="quiet">{t('debrief.averages')}</p>
    <OddsNote {odds} />
  </div>
  {#if answers.length > 0}
    <h2>{t('debrief.answers')}</h2>
    <ul class="columns">
      {#each answers as { id, name, reflection, colour } (id)}
        <li style:border-color={colour}>
          <p class="lead">{reflection}</p>
          <p class="quiet">{name || t('debrief.anonymous')}</p>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .columns {
    --column: 18rem;
    gap: 0.8rem;
  }

  .card {
    padding: 0.9rem 1rem 0.5rem;
  }

  li {
    padding-left: 0.9rem;
    border-left: 0.25rem solid;
    overflow-wrap: anywhere;
  }

  .lead {
    font-size: 1.1rem;
    white-space: pre-line;
  }
</style>
