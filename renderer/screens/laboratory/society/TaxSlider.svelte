<script lang="ts">
  import { t } from '../../../base/messages';
  import Button from '../../../ui/widgets/Button.svelte';
  import type { SocietyModel } from './model.svelte';
  import { rate } from './wording';

  let { model }: { model: SocietyModel } = $props();
  const id = $props.id();
  /** Under the finger. The society follows when it is let go. */
  let held = $derived(model.tax);

  function choose(): void {
    model.tax = held;
    model.run();
  }
</script>

<div class="tax card">
  <div>
    <label for={id}>{t('society.tax')}</label>
    <strong aria-hidden="true">{rate(held)}</strong>
  </div>
  <input
    {id}
    type="range"
    min="0"
    max="100"
    step="10"
    aria-valuetext={rate(held)}
    bind:value={held}
    onchange={choose}
  />
  {#if model.tax === model.kept}
    <p class="quiet">{t('society.taxHint')}</p>
  {:else}
    <p class="quiet beside">{t('society.kept', { tax: rate(model.kept) })}</p>
    <Button
      label={t('society.keep', { tax: rate(model.tax) })}
      onclick={() => (model.kept = model.tax)}
    />
  {/if}
</div>

<style>
  .tax {
    display: grid;
    grid-template: auto auto minmax(var(--target), auto) / minmax(0, 1fr) 9.5rem;
    align-items: center;
    gap: 0 0.5rem;
    padding: 0.7rem 0.9rem;
    font-size: 0.85rem;
  }

  label,
  strong {
    font: 560 1.25rem / 1 var(--serif);
  }

  strong {
    color: var(--xin);
    font-size: 1.9rem;
    white-space: nowrap;
  }

  .tax div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }

  .tax div,
  input,
  p:not(.beside) {
    grid-column: 1 / -1;
  }

  p {
    line-height: 1.2;
  }

  .tax input:focus-visible {
    outline: none;
  }

  .tax input:focus-visible::-webkit-slider-thumb {
    outline: 0.16rem solid var(--ink);
    outline-offset: 0.12rem;
  }

  .tax input:focus-visible::-moz-range-thumb {
    outline: 0.16rem solid var(--ink);
    outline-offset: 0.12rem;
  }

  .tax input::-webkit-slider-thumb {
    width: 2rem;
    height: 2rem;
    background: var(--xin);
  }

  .tax input::-moz-range-thumb {
    width: 2rem;
    height: 2rem;
    background: var(--xin);
  }
</style>
