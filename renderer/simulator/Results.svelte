<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import {
    byRound,
    winChance,
    type Estimate,
    type RoundStatistics,
  } from '../../engine/simulation/statistics';
  import type { Experiment, Tally } from '../../engine/simulation/tally';
  import { go } from '../app/router.svelte';
  import LineChart from '../charts/LineChart.svelte';
  import OutcomeBars from '../charts/OutcomeBars.svelte';
  import { styleOf } from '../charts/palette';
  import { estimatePoints, type Series } from '../charts/series';
  import { authored, percent, t } from '../messages';

  let { results }: { results: { experiment: Experiment; tally: Tally }[] } = $props();

  function series(pick: (round: RoundStatistics) => Estimate | null): Series[] {
    return results.map(({ experiment, tally }, index) => ({
      label: authored(experiment.scenario.name),
      ...styleOf(index),
      points: tally.lives > 0 ? estimatePoints(byRound(tally), pick) : [],
    }));
  }
</script>

<div class="columns card">
  <LineChart
    title={t('simulator.wonBy')}
    xLabel={t('round')}
    yDomain={[0, 1]}
    format={percent}
    series={series((round) => round.wonBy)}
  />
  <LineChart
    title={t('simulator.wealth')}
    xLabel={t('round')}
    series={series((round) => round.wealth)}
  />
</div>
<div class="columns each">
  {#each results as { experiment, tally }, index (index)}
    {const { value, low, high } = $derived(winChance(tally))}
    {const { colour } = $derived(styleOf(index))}
    <section class="card stack" style:--colour={colour}>
      <header>
        <strong>{tally.lives > 0 ? percent(value) : '…'}</strong>
        <div>
          <h2>{authored(experiment.scenario.name)}</h2>
          <p class="quiet">
            {t('simulator.won', { lives: tally.lives, low: percent(low), high: percent(high) })}
          </p>
        </div>
      </header>
      <OutcomeBars outcomes={tally.outcomes} {colour} />
      <h3 class="eyebrow">{t('simulator.samples')}</h3>
      <ul>
        {#each Object.entries(tally.samples) as [life, round] (life)}
          {const label = $derived(t('simulator.sample', { life: Number(life) + 1, round }))}
          <li>
            <button
              class={{ won: round > 0 }}
              title={label}
              aria-label={label}
              onclick={() =>
                go({ screen: 'review', source: { ...experiment, life: Number(life) } })}
            >
              {#if round > 0}<Trophy />{:else}{Number(life) + 1}{/if}
            </button>
          </li>
        {/each}
      </ul>
    </section>
  {/each}
</div>

<style>
  .each {
    --column: 24rem;
  }

  section {
    border-top: 0.3rem solid var(--colour);
  }

  header {
    display: flex;
    align-items: center;
    gap: 1rem;
  }

  strong {
    color: var(--colour);
    font: 600 2.8rem / 1 var(--serif);
    white-space: nowrap;
  }

  h2 {
    font-size: 1.25rem;
    overflow-wrap: anywhere;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(10, 1fr);
    gap: 0.2rem;
  }

  button {
    display: grid;
    place-items: center;
    width: 100%;
    height: 2.3rem;
    border-radius: 0.3rem;
    background: var(--wash);
    font-size: 0.9rem;
  }

  .won {
    background: var(--colour);
    color: var(--card);
  }
</style>
