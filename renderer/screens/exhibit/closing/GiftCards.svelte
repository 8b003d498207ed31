<script lang="ts">
  import Repeat from '@lucide/svelte/icons/repeat';
  import Umbrella from '@lucide/svelte/icons/umbrella';
  import { estate, type Gift, type Gifts } from '../../../../engine/citizens/gifts';
  import { t } from '../../../base/messages';
  import Heap from '../../../games/citizens/Heap.svelte';
  import Piece from '../../../ui/board/Piece.svelte';
  import { scan } from '../../../ui/input/scan.svelte';
  import Spoken from '../../../ui/widgets/Spoken.svelte';
  import { giftLabels } from './changed';

  interface Props {
    /** A card has no `gifts` where the scenario has no room for it. */
    cards: { gift: Gift; gifts: Gifts | null }[];
    onchoose: (gifts: Gifts) => void;
  }

  let { cards, onchoose }: Props = $props();
</script>

<div role="group" aria-label={t('change.title')} {@attach scan}>
  {#each cards as { gift, gifts } (gift)}
    <button type="button" class="card" disabled={!gifts} onclick={() => gifts && onchoose(gifts)}>
      <span class={['picture', gift]} aria-hidden="true">
        {#if gift === 'inheritance'}
          <Heap army={estate(gifts?.inheritance ?? 0)} most={4} />
        {:else if gift === 'dividend'}
          <Piece role="pawn" /><Repeat />
        {:else}
          <Umbrella /><Piece role="king" />
        {/if}
      </span>
      <strong>{giftLabels()[gift]}</strong>
      <span>{t(`change.${gift}.card`)}</span>
    </button>
  {/each}
</div>
<Spoken afterwards sentences={cards.map(({ gift }) => giftLabels()[gift])} />

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 2cqw;
  }

  button {
    display: grid;
    grid-row: span 3;
    grid-template-rows: subgrid;
    justify-items: center;
    gap: 0.4em;
    padding: 1em 0.5em 1.4em;
    border: 0.1em solid var(--xin);
    background: var(--card);
    font-size: clamp(1rem, min(2cqw, 3.2cqh), 1.8rem);
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  button:focus-visible {
    outline-width: 0.4rem;
  }

  strong {
    font: 560 1.25em / 1.1 var(--serif);
  }

  .picture {
    display: flex;
    align-items: center;
    justify-content: center;
    width: 100%;
    height: 2.2em;
    border-radius: var(--radius);
    background: var(--xin-wash);
    color: var(--xin);
    font-size: min(9cqw, 12cqh);
  }

  .picture > :global(svg) {
    stroke-width: 1.2;
  }

  .inheritance > :global(*) {
    flex-wrap: wrap;
    justify-content: center;
    font-size: 0.7em;
  }

  .floor {
    flex-direction: column;
  }
</style>
