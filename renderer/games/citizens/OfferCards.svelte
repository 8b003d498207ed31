<script lang="ts">
  import Footprints from '@lucide/svelte/icons/footprints';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import HandCoins from '@lucide/svelte/icons/hand-coins';
  import HeartPulse from '@lucide/svelte/icons/heart-pulse';
  import Lock from '@lucide/svelte/icons/lock';
  import Signpost from '@lucide/svelte/icons/signpost';
  import Umbrella from '@lucide/svelte/icons/umbrella';
  import type { Ledger } from '../../../engine/citizens/rules/entries';
  import type { Scenario } from '../../../engine/citizens/scenario';
  import { t } from '../../base/messages';
  import { scan } from '../../ui/input/scan.svelte';
  import Heap from './Heap.svelte';
  import { cardsOf, type CardLine } from './offer-cards';

  interface Props {
    scenario: Scenario;
    /** The one that awaits the choice. */
    ledger: Ledger;
    atBoard?: boolean;
    onchoose: (offer: string | null) => void;
  }

  let { scenario, ledger, atBoard, onchoose }: Props = $props();

  const PICTURES = {
    study: GraduationCap,
    loan: HandCoins,
    coin: Umbrella,
    dice: HeartPulse,
    other: Signpost,
    none: Footprints,
  };
</script>

{#snippet side(name: 'pay' | 'get', lines: CardLine[])}
  <span class={['side', name]}>
    <span class="eyebrow">{t(`card.${name}`)}</span>
    {#each lines as { text, pieces }, index (index)}
      {#if pieces}<span class="pieces"><Heap army={pieces} /></span>{/if}
      <span>{text}</span>
    {:else}
      <span>{t('nothing')}</span>
    {/each}
  </span>
{/snippet}

<!-- Sized by the font size that it is given. A card out of reach keeps its place in the tab order, to be heard. -->
<div class="cards" role="group" aria-label={t('card.title')} {@attach scan}>
  {#each cardsOf(scenario, ledger, atBoard) as { offer, title, picture, pays, gets, barred } (offer)}
    {const Picture = $derived(PICTURES[picture])}
    <button
      type="button"
      class={{ none: offer === null }}
      aria-disabled={barred !== undefined}
      onclick={() => barred || onchoose(offer)}
    >
      <span class="head">
        <span class="picture"><Picture stroke-width="1.2" /></span>
        <strong class="clamped">{title}</strong>
        {#if barred}<span class="barred"><Lock />{barred}</span>{/if}
      </span>
      {#if offer === null}
        <span class="keep">{t('card.keep')}</span>
      {:else}
        {@render side('pay', pays)}
        {@render side('get', gets)}
      {/if}
    </button>
  {/each}
</div>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9em, 1fr));
    gap: 0 0.9em;
    width: 100%;
    padding: 0.3em;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  button {
    display: grid;
    grid-row: span 3;
    grid-template: subgrid / minmax(0, 1fr);
    margin-bottom: 0.6em;
    overflow: hidden;
    border: 0.1em solid var(--ink);
    border-radius: 0.7em;
    background: var(--card);
    box-shadow: var(--shadow);
  }

  button:hover {
    border-color: var(--xin);
    background: var(--xin-wash);
  }

  button[aria-disabled='true'] {
    border: 0.1em dashed var(--edge);
    background: none;
    box-shadow: none;
    color: var(--ink-soft);
    cursor: default;
  }

  .head,
  .side,
  .keep {
    display: grid;
    place-content: start center;
    justify-items: center;
    gap: 0.3em;
    padding: 0.7em;
  }

  .picture {
    display: grid;
    padding: 0.25em;
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
    font-size: var(--picture, 1.6em);
  }

  :is(.none, [aria-disabled='true']) .picture {
    background: var(--wash);
  }

  strong {
    font: 560 1.35em / 1.15 var(--serif);
  }

  .side,
  .keep {
    border-top: 1px solid var(--line);
  }

  .keep {
    grid-row: span 2;
    align-content: center;
  }

  .eyebrow {
    font-size: 0.75em;
  }

  .pay .eyebrow {
    color: var(--entropy);
  }

  .get .eyebrow {
    color: var(--xin);
  }

  .pieces {
    font-size: 1.8em;
  }

  .barred {
    display: flex;
    align-items: center;
    gap: 0.4em;
    color: var(--ink);
    font-size: 0.9em;
    font-weight: 700;
    text-align: start;
  }

  /* One under another, each with its price beside its gain. */
  @container screen (width < 40rem) {
    .cards {
      grid-template-columns: minmax(0, 1fr);
    }
    button {
      grid-row: auto;
      grid-template: none / repeat(2, minmax(0, 1fr));
    }
    .head,
    .keep {
      display: flex;
      flex-wrap: wrap;
      grid-area: auto / 1 / auto / -1;
      align-items: center;
      justify-content: center;
      gap: 0.5em;
    }
    .head,
    .side,
    .keep {
      padding: 0.45em;
    }
    .pieces {
      font-size: 1.4em;
    }
  }
</style>
