<script lang="ts">
  import { byRound } from '../../engine/simulation/statistics';
  import { call } from '../app/api';
  import { go, orGoHome } from '../app/router.svelte';
  import LineChart from '../charts/LineChart.svelte';
  import { estimatePoints } from '../charts/series';
  import { wealthSeries } from '../citizens/wealth';
  import { authored, t } from '../messages';
  import Outcome from '../review/Outcome.svelte';
  import { recordingResult } from '../review/wording';
  import OddsNote from '../simulator/OddsNote.svelte';
  import Button from '../widgets/Button.svelte';
  import Page from '../widgets/Page.svelte';
  import Hundred from './Hundred.svelte';
  import { comparedScenarios, exhibitOdds, offeredScenarios, prepareOdds } from './offer';
  import { playAsVisitor, reach, resetExhibit } from './visit';

  let { id }: { id: string } = $props();

  const scenarios = comparedScenarios();

  reach('closing');
  prepareOdds();
</script>

{#await orGoHome(call('exhibit.closing', id)) then { recording, story, earlier, visitors }}
  {const mine = $derived(
    Math.max(
      0,
      scenarios.findIndex((each) => each.name === story.scenario.name),
    ),
  )}
  {const other = $derived(mine === 0 ? 1 : 0)}
  {const typical = $derived(exhibitOdds.progress?.results[mine]?.tally)}
  <Page
    title={recordingResult(recording)}
    lead={t('closing.visitors', visitors)}
    back={() => go({ screen: 'play', id })}
  >
    <div class="closing">
      <div class="stack">
        {#each [mine, other] as index (index)}
          <Hundred
            eyebrow={t(index === mine ? 'closing.yours' : 'closing.other')}
            name={authored(scenarios[index].name)}
            share={exhibitOdds.chances[index] ?? null}
            colour={index === mine ? 'var(--xin)' : 'var(--entropy)'}
          />
        {/each}
      </div>
      <div class="card">
        <LineChart
          title={t('summary.wealth')}
          xLabel={t('round')}
          height={22}
          series={[
            ...earlier.map((life) => ({
              label: t('closing.earlier'),
              colour: '#6d8aa1',
              faint: true,
              points: life.map((y, round) => ({ x: round + 1, y })),
            })),
            {
              label: t('closing.typical'),
              colour: 'var(--ink-soft)',
              dash: '7 6',
              points: typical ? estimatePoints(byRound(typical), (round) => round.wealth) : [],
            },
            { ...wealthSeries(story), filled: false, label: t('closing.you') },
          ]}
        />
      </div>
    </div>
    <Outcome {recording} />
    <OddsNote odds={exhibitOdds} />
    {#snippet actions()}
      <Button label={t('closing.finish')} onclick={resetExhibit} />
      <Button label={t('menu.title')} onclick={() => go({ screen: 'menu' })} />
      {#if offeredScenarios().length > 1}
        <Button
          kind="primary"
          label={t('closing.tryOther')}
          onclick={() => playAsVisitor({ game: 'citizens', scenario: scenarios[other] })}
        />
      {/if}
    {/snippet}
  </Page>
{/await}

<style>
  .closing {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 0.8rem;
    flex: 1;
  }

  .card {
    display: grid;
    align-content: center;
    grid-template-columns: minmax(0, 1fr);
  }

  @container screen (orientation: portrait) {
    .closing {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
