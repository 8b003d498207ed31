<script lang="ts">
  import { t } from '../../../base/messages';
  import { presenterOf } from '../../../table/presenter';
  import ChanceChart from './ChanceChart.svelte';
  import Heading from './Heading.svelte';
  import HoldingsChart from './HoldingsChart.svelte';
  import { placeOf, remarksOf, type Variation } from './remarks';
  import type { Replay } from './replay.svelte';
  import TurningPoints from './TurningPoints.svelte';
  import { narrate } from './wording';

  let { replay, variations }: { replay: Replay; variations: Variation[] } = $props();

  const { recording, account, notebook } = $derived(replay);
  const { head, story, frames } = $derived(recording);
  const { Outcome, review } = $derived(presenterOf(story));
  const comments = $derived(remarksOf(replay).filter(({ comment }) => comment));
</script>

{#snippet entry(place: string, moves: string, comments: string[])}
  <div class="entry">
    <p><span class="eyebrow">{place} ·</span> {moves}</p>
    {#each comments.filter(Boolean) as comment, at (at)}
      <p class="notes comment" dir="auto">{comment}</p>
    {/each}
  </div>
{/snippet}

<article class="stack">
  <Heading {recording} />
  {#if head.notes}<p class="notes" dir="auto">{head.notes}</p>{/if}
  <Outcome {head} {story} {account} />
  <p class="quiet">{t('model')}</p>
  <ChanceChart replays={[replay]} printed />
  <h3>{t('review.points')}</h3>
  <TurningPoints {replay} printed />
  {#if comments.length > 0}<h3>{t('study.comments')}</h3>{/if}
  {#each comments as { index, comment } (index)}
    {@render entry(placeOf(replay, index), narrate(recording, index), [comment])}
  {/each}
  {#if variations.length > 0}<h3>{t('study.variations')}</h3>{/if}
  {#each variations as { place, moves, moments }, at (at)}
    {@render entry(
      place,
      moves,
      moments.map((moment) => notebook?.read('comment', moment) ?? ''),
    )}
  {/each}
  <HoldingsChart replays={[replay]} />
  <review.Pages {story} {frames} caption={(index) => narrate(recording, index)} />
</article>

<style>
  article {
    --gap: 1.2rem;
  }

  h3 {
    break-after: avoid;
  }

  .entry {
    break-inside: avoid;
  }

  .comment {
    margin-block-start: 0.3rem;
    padding-inline-start: 0.7rem;
    border-inline-start: 0.2rem solid var(--gold);
  }

  .notes {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
