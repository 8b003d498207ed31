<script lang="ts">
  import type { Snippet } from 'svelte';
  import { FOR_SALE } from '../../../../engine/citizens/budget';
  import { hasRoomFor, OFFERS, type Offer } from '../../../../engine/citizens/editing';
  import type { Scenario } from '../../../../engine/citizens/scenario';
  import { t } from '../../../base/messages';
  import PhaseIcon from '../PhaseIcon.svelte';

  interface Props {
    scenario: Scenario;
    challenge: boolean;
    onadd: (offer: Offer) => void;
    /** Tools, at its end. */
    children: Snippet;
  }

  let { scenario, challenge, onadd, children }: Props = $props();

  const offers = $derived(
    OFFERS.filter(
      (offer) => hasRoomFor(scenario, offer) && (!challenge || FOR_SALE.includes(offer)),
    ),
  );
</script>

<div class="deck">
  <div class="row" role="group" aria-label={t('workshop.add')}>
    {#each offers as offer (offer)}
      {const name = $derived(t(`phase.${offer}`))}
      <button
        type="button"
        aria-label={t('workshop.addOne', { name })}
        onclick={() => onadd(offer)}
      >
        <span class="icon">
          <PhaseIcon
            phase={{ kind: offer === 'tax' ? 'cost' : offer, percent: Number(offer === 'tax') }}
          />
        </span>
        + {name}
      </button>
    {/each}
  </div>
  {@render children()}
</div>

<style>
  .deck {
    display: flex;
    align-items: end;
    gap: 0.6rem;
    padding: 0.6rem 0.5rem;
    border-top: 1px solid var(--line);
  }

  .row {
    flex: 1;
    gap: 0.35rem;
  }

  button {
    display: flex;
    align-items: center;
    gap: 0.15rem;
    min-height: var(--target);
    padding-block: 0;
    padding-inline: 0.3rem 0.7rem;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    background: var(--card);
    font-weight: 650;
  }

  button:hover {
    border-style: solid;
  }

  .icon {
    font-size: 1.7rem;
  }
</style>
