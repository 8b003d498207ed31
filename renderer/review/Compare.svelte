<script lang="ts">
  import { call } from '../app/api';
  import { go, orGoHome } from '../app/router.svelte';
  import LineChart from '../charts/LineChart.svelte';
  import { styleOf } from '../charts/palette';
  import type { Series } from '../charts/series';
  import { wealthSeries } from '../citizens/wealth';
  import { t } from '../messages';
  import { sessionTitle } from '../play/names';
  import Page from '../widgets/Page.svelte';
  import Heading from './Heading.svelte';
  import Outcome from './Outcome.svelte';
  import { Replay } from './replay.svelte';
  import ReplayBoard from './ReplayBoard.svelte';
  import Scrubber from './Scrubber.svelte';

  let { ids }: { ids: string[] } = $props();

  const open = async (id: string): Promise<Replay> => new Replay(await call('review.open', { id }));

  function wealthOf(replays: Replay[]): Series[] {
    return replays.flatMap(({ recording: { head, story } }, index) =>
      story.game === 'citizens'
        ? [
            {
              ...wealthSeries(story),
              ...styleOf(index),
              filled: false,
              label: `${index + 1} · ${sessionTitle(head)}`,
            },
          ]
        : [],
    );
  }
</script>

<Page title={t('history.compare')} back={() => go({ screen: 'history' })}>
  {#await orGoHome(Promise.all(ids.map(open))) then replays}
    {const series = $derived(wealthOf(replays))}
    <div class="pair">
      {#each replays as replay, index (index)}
        <div class="stack" style:border-color={styleOf(index).colour}>
          <Heading recording={replay.recording} />
          <div class="table">
            <ReplayBoard {replay} />
            <Scrubber {replay} />
          </div>
          <Outcome recording={replay.recording} />
        </div>
      {/each}
    </div>
    {#if series.length > 0}
      <div class="card">
        <LineChart
          title={t('summary.wealth')}
          xLabel={t('round')}
          {series}
          onseek={(round) => replays.forEach((replay) => replay.seekRound(round))}
        />
      </div>
    {/if}
  {/await}
</Page>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 2rem;
  }

  .stack {
    padding-top: 0.6rem;
    border-top: 0.3rem solid;
  }

  .table {
    align-self: center;
    width: min(100%, 29rem);
  }
</style>
