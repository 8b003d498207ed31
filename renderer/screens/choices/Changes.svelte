<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import Shield from '@lucide/svelte/icons/shield-check';
  import { untrack } from 'svelte';
  import { wealth } from '../../../engine/chess/army';
  import { t } from '../../base/messages';
  import Heap from '../../games/citizens/Heap.svelte';
  import { meansInWords } from '../../games/citizens/offer-cards';
  import type { BesideProps } from '../exhibit/visit/scene';
  import { changesIn } from '../exhibit/visit/changes';

  let { story, round }: BesideProps = $props();

  const SIGNS = { gained: Plus, lost: Minus, saved: Shield };

  // It stands still for the whole round, while the board races.
  const life = $derived(round ? untrack(() => story) : story);
  const changes = $derived(changesIn(life, round));
</script>

{#key round}
  <div style:--rows={changes.length + 1}>
    <ul>
      {#each changes as { why, pieces, way }, index (index)}
        {const Sign = $derived(SIGNS[way])}
        <li class={way} style:animation-delay="{index * 350}ms">
          <Sign role="img" aria-label={t('film.way', { way })} stroke-width="3" />
          <strong>{wealth(pieces)}</strong>
          <span class="why">{why}</span>
          <span class="pieces"><Heap army={pieces} most={4} /></span>
        </li>
      {/each}
    </ul>
    <p style:animation-delay="{changes.length * 350}ms">
      {meansInWords(life.rounds[round - 1].ledger)}
    </p>
  </div>
{/key}

<style>
  div {
    align-self: start;
    font-size: min(1.3rem, 4.2cqw, 48cqh / var(--rows));
    line-height: 1.15;
  }

  li,
  p {
    animation: arrive 0.4s backwards;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3em;
    height: 1.75em;
    margin-bottom: 0.15em;
    padding-inline: 0.5em;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--gold) 45%, var(--paper));
  }

  .lost {
    background: var(--entropy-wash);
  }

  li > :global(svg) {
    font-size: 0.7em;
  }

  strong {
    min-width: 1.4em;
  }

  .why {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .pieces {
    font-size: 1.35em;
  }

  .pieces > :global(*) {
    flex-wrap: nowrap;
  }

  p {
    padding: 0.3em 0.5em 0;
    font-weight: 700;
  }
</style>
