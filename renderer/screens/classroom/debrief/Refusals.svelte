<script lang="ts">
  import { refusingPieces, type TellingRefusal } from '../../../../engine/classroom/refusals';
  import { list, t } from '../../../base/messages';
  import Marks from '../../../games/bartleby/Marks.svelte';
  import { moveNumber } from '../../../games/bartleby/wording';
  import Diagram from '../../../ui/board/Diagram.svelte';
  import { countOf } from '../../../ui/odds/wording';

  /** Undefined until they have been found. */
  let { refusals }: { refusals: TellingRefusal[] | undefined } = $props();

  /** Nothing is certain while a game goes on. */
  const count = (chance: number): string => countOf(Math.max(0.1, Math.min(99.9, chance)) / 100);
</script>

<ul class="gallery" aria-busy={!refusals}>
  {#each refusals ?? [] as { frame, before, after } (frame.at)}
    {const squares = $derived(refusingPieces(frame))}
    {const said = $derived(
      t('debrief.refused', {
        move: moveNumber(frame),
        side: t(`side.bartleby.${frame.turn}`),
        count: squares.length,
        squares: list(squares),
      }),
    )}
    <li>
      <div><Diagram fen={frame.fen} label={said}><Marks {frame} /></Diagram></div>
      <strong><bdi dir="ltr"><bdi>{count(before)}</bdi> → <bdi>{count(after)}</bdi></bdi></strong>
      <p>{said}</p>
    </li>
  {:else}
    <li class="lone">{t(refusals ? 'debrief.noRefusal' : 'debrief.waiting')}</li>
  {/each}
</ul>

<style>
  ul {
    gap: 0.8em;
  }

  li {
    flex: 1 1 10.5em;
    max-width: 13em;
  }

  .lone {
    max-width: 24em;
  }

  /* A board keeps its daylight colours on a dark ground. */
  div {
    --ink: #211c18;
    --card: #fdfaf2;
    --xin: #a63a17;
    --entropy: #27455f;
    margin-bottom: 0.3em;
    color: var(--ink);
  }

  strong {
    font: 600 1.3em / 1.2 var(--serif);
  }

  p {
    font-size: 0.78em;
  }
</style>
