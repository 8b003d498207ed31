<script lang="ts">
  import type { BartlebyFrame } from '../../../engine/bartleby/story';
  import { t } from '../../base/messages';
  import Diagram from '../../ui/board/Diagram.svelte';
  import Marks from './Marks.svelte';
  import { moveNumber } from './wording';

  let { frames, caption }: { frames: BartlebyFrame[]; caption: (index: number) => string } =
    $props();

  const thirds = $derived(
    new Set([1, 2, 3].map((third) => Math.round(((frames.length - 1) * third) / 3))),
  );
</script>

<section>
  {#each thirds as index (index)}
    {const frame = $derived(frames[index])}
    <figure class="stack">
      <Diagram fen={frame.fen} label={caption(index)}><Marks {frame} /></Diagram>
      <figcaption>
        {t('review.move')}
        {moveNumber(frames[Math.max(0, index - 1)])}. {caption(index)}
      </figcaption>
    </figure>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    align-items: start;
    gap: 0.7rem 1rem;
    padding: 0.2rem;
  }
</style>
