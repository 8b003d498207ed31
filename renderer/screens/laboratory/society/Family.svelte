<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { USUAL } from '../../../../engine/society/plan';
  import { t } from '../../../base/messages';
  import Stepper from '../../../ui/widgets/Stepper.svelte';
  import type { SocietyModel } from './model.svelte';

  let { model, onopen }: { model: SocietyModel; onopen?: (generation: number) => void } = $props();
  const [{ society }] = $derived(model.settings);
</script>

{#snippet life(index: number)}
  {const generation = $derived(society.at(index))}
  {const ending = $derived(generation?.endings[model.family])}
  <span class="quiet">{t('society.generation', { number: index + 1 })}</span>
  {#if generation}<span>{t('society.born', { born: generation.born[model.family] })}</span>{/if}
  {#if ending}
    <strong>
      {#if ending.won}<Trophy />{/if}
      {t(ending.won ? 'society.key.won' : 'society.key.lost')}
    </strong>
    <span>{t('society.left', { estate: ending.estate })}</span>
  {/if}
{/snippet}

<div class="family">
  <Stepper
    label={t('society.family')}
    min={1}
    max={USUAL.families}
    bind:value={() => model.family + 1, (number) => (model.family = number - 1)}
  />
  <ol>
    {#each { length: USUAL.generations }, index (index)}
      {const ending = $derived(society.at(index)?.endings[model.family])}
      <li class={{ won: ending?.won }}>
        {#if onopen && ending}
          <button class="life" onclick={() => onopen(index)}>{@render life(index)}</button>
        {:else}
          <div class="life">{@render life(index)}</div>
        {/if}
      </li>
    {/each}
  </ol>
  <p class="quiet">{t(onopen ? 'society.openHint' : 'society.familyHint')}</p>
</div>

<style>
  .family {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.3rem 0.8rem;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 0.3rem;
  }

  .life {
    display: grid;
    align-content: start;
    width: 100%;
    height: 100%;
    min-height: 5.1rem;
    padding: 0.35rem 0.1rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 0.85rem;
    line-height: 1.25;
    text-align: center;
  }

  .life .quiet {
    font-size: 0.78rem;
  }

  button.life {
    border-color: var(--edge);
    background: var(--card);
  }

  button:hover {
    border-color: var(--ink);
  }

  .won .life {
    background: color-mix(in srgb, var(--gold) 45%, var(--paper));
  }

  strong {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25rem;
  }

  p {
    grid-column: 1 / -1;
  }

  @container screen (width < 50rem) {
    ol {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }

  @container screen (width < 40rem) {
    .family {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
