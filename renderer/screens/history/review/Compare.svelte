<script lang="ts">
  import { t } from '../../../base/messages';
  import { go, orGoHome } from '../../../base/router.svelte';
  import { presenterOf } from '../../../table/presenter';
  import { styleOf } from '../../../ui/charts/palette';
  import Page from '../../../ui/widgets/Page.svelte';
  import ChanceChart from './ChanceChart.svelte';
  import Heading from './Heading.svelte';
  import HoldingsChart from './HoldingsChart.svelte';
  import { Replay } from './replay.svelte';
  import ReplayBoard from './ReplayBoard.svelte';
  import Scrubber from './Scrubber.svelte';

  let { ids }: { ids: string[] } = $props();

  async function open(id: string): Promise<Replay> {
    const replay = await Replay.open({ id });
    void replay.assess();
    return replay;
  }
</script>

<Page title={t('history.compare')} back={() => go({ screen: 'history' })}>
  {#await orGoHome(Promise.all(ids.map(open))) then replays}
    <!-- Rounds and moves cannot share an axis. -->
    {const games = $derived([...Map.groupBy(replays, ({ recording }) => recording.story.game)])}
    <div class="pair">
      {#each replays as replay, index (index)}
        <div class="stack side" style:border-color={styleOf(index).colour}>
          <Heading recording={replay.recording} />
        </div>
      {/each}
    </div>
    <div class="card columns">
      {#each games as [game, alike] (game)}<ChanceChart replays={alike} height={9} />{/each}
    </div>
    <div class="pair">
      {#each replays as replay, index (index)}
        {const { head, story } = $derived(replay.recording)}
        {const { Outcome } = $derived(presenterOf(story))}
        <div class="stack side" style:border-color={styleOf(index).colour}>
          {#if !replay.failure}<Outcome {head} {story} account={replay.account} />{/if}
          <div class="table">
            <ReplayBoard {replay} />
            <Scrubber {replay} />
          </div>
        </div>
      {/each}
    </div>
    {#each games as [game, alike] (game)}<HoldingsChart replays={alike} />{/each}
  {/await}
</Page>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 2rem;
  }

  .side {
    padding-top: 0.6rem;
    border-top: 0.3rem solid;
  }

  .table {
    align-self: center;
    margin-top: auto;
    width: min(100%, 24rem);
  }
</style>
