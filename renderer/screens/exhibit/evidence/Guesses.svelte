<script lang="ts">
  import { ENOUGH_GUESSES } from '../../../../engine/exhibit/evidence';
  import { sum } from '../../../../engine/simulation/statistics';
  import { scenarioName, t } from '../../../base/messages';
  import Bars, { type Bar } from '../../../ui/charts/Bars.svelte';
  import { inHundred } from '../../../ui/odds/wording';
  import type { Figures } from './figures';

  let { guesses }: Pick<Figures, 'guesses'> = $props();

  const scattered = $derived(sum(guesses.map(({ spread, count }) => (spread ? 0 : count))));

  function bar(label: string, value: number, colour: string): Bar {
    return { label, value, text: inHundred(value), colour };
  }
</script>

{#each guesses as { scenario, known, level, count, spread, odds, oddsToday }, at (at)}
  {#if spread}
    {const truth = $derived(odds ?? oddsToday)}
    <section class="stack">
      <p>
        <strong>
          {t('evidence.against', {
            scenario: known ? scenarioName(known) : scenario,
            level: t(`level.${level}`),
          })}
        </strong>
      </p>
      <Bars
        max={1}
        bars={[
          bar(t('evidence.guessed'), spread.middle / 100, 'var(--entropy)'),
          ...(truth === undefined ? [] : [bar(t('evidence.truth'), truth, 'var(--xin)')]),
        ]}
      />
      <p class="quiet">
        {t('evidence.spread', { count, ...spread })}
        {#if odds === undefined}{t('evidence.noOdds', { today: oddsToday !== undefined })}{/if}
      </p>
    </section>
  {/if}
{/each}
{#if guesses.length === 0}
  <p class="quiet">{t('evidence.noGuesses')}</p>
{:else if scattered > 0}
  <p class="quiet">{t('evidence.scattered', { count: scattered, enough: ENOUGH_GUESSES })}</p>
{/if}

<style>
  section {
    --gap: 0.3rem;
    overflow-wrap: anywhere;
  }
</style>
