<script lang="ts">
  import Marks from '../bartleby/Marks.svelte';
  import Diagram from '../board/Diagram.svelte';
  import LedgerTable from '../citizens/LedgerTable.svelte';
  import { endSentence } from '../citizens/wording';
  import { t } from '../messages';
  import Charts from './Charts.svelte';
  import Heading from './Heading.svelte';
  import Outcome from './Outcome.svelte';
  import type { Replay } from './replay.svelte';
  import TurningPoints from './TurningPoints.svelte';
  import { narrate } from './wording';

  let { replay }: { replay: Replay } = $props();

  const { recording } = $derived(replay);
  const { head, story, frames } = $derived(recording);
  /** Three moments of a game that has no rounds. */
  const moments = $derived([
    ...new Set([1, 2, 3].map((third) => Math.round((replay.last * third) / 3))),
  ]);
</script>

<article class="stack">
  <Heading {recording} />
  {#if head.notes}<p class="notes">{head.notes}</p>{/if}
  <Charts {replay} printed />
  <Outcome {recording} />
  <p class="quiet">{t('summary.unit')} {t('model')}</p>
  <h3>{t('review.points')}</h3>
  <TurningPoints {replay} />

  {#if story.game === 'citizens'}
    {#each story.rounds as round (round.number)}
      {const title = $derived(t('roundNumber', { round: round.number }))}
      <section class="round">
        <h3>{title}{round.end ? ` · ${endSentence(round)}` : ''}</h3>
        <Diagram fen={round.start} label={title} />
        <Diagram
          fen={frames.findLast((frame) => frame.round === round.number)?.fen ?? round.start}
          label={endSentence(round)}
        />
        <div><LedgerTable ledger={round.ledger} round={round.number} /></div>
      </section>
    {/each}
  {:else}
    <section class="moments">
      {#each moments as index (index)}
        {const frame = $derived(frames[index])}
        <figure class="stack">
          <Diagram fen={frame.fen} label={narrate(recording, index)}>
            {#if 'bartlebys' in frame}<Marks {frame} />{/if}
          </Diagram>
          <figcaption>
            {t('review.move', { move: frame.fen.split(' ')[5] })}. {narrate(recording, index)}
          </figcaption>
        </figure>
      {/each}
    </section>
  {/if}
</article>

<style>
  article {
    --gap: 1.2rem;
  }

  .notes {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  section {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    align-items: start;
    gap: 0.7rem 1rem;
    padding: 0.2rem;
  }

  .round {
    grid-template-columns: 12rem 12rem 1fr;
  }

  .round h3 {
    grid-column: 1 / -1;
    font-size: 1.1rem;
  }
</style>
