<script lang="ts">
  import { t } from '../../../base/messages';
  import { presenterOf } from '../../../table/presenter';
  import ChanceChart from './ChanceChart.svelte';
  import Heading from './Heading.svelte';
  import HoldingsChart from './HoldingsChart.svelte';
  import type { Replay } from './replay.svelte';
  import TurningPoints from './TurningPoints.svelte';
  import { narrate } from './wording';

  let { replay }: { replay: Replay } = $props();

  const { recording, account } = $derived(replay);
  const { head, story, frames } = $derived(recording);
  const { Outcome, review } = $derived(presenterOf(story));
</script>

<article class="stack">
  <Heading {recording} />
  {#if head.notes}<p class="notes" dir="auto">{head.notes}</p>{/if}
  <Outcome {head} {story} {account} />
  <p class="quiet">{t('model')}</p>
  <ChanceChart replays={[replay]} printed />
  <h3>{t('review.points')}</h3>
  <TurningPoints {replay} printed />
  <HoldingsChart replays={[replay]} />
  <review.Pages {story} {frames} caption={(index) => narrate(recording, index)} />
</article>

<style>
  article {
    --gap: 1.2rem;
  }

  .notes {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
