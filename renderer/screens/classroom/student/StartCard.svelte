<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Setup } from '../../../../engine/games/games';
  import { isLife } from '../../../../engine/games/lives';
  import { t } from '../../../base/messages';
  import { presenterOf } from '../../../table/presenter';
  import ScenarioCard from '../../laboratory/scenarios/ScenarioCard.svelte';

  let { setup, eyebrow, children }: { setup: Setup; eyebrow?: string; children?: Snippet } =
    $props();
</script>

{#if isLife(setup)}
  <ScenarioCard scenario={setup.scenario} {eyebrow} {children} />
{:else}
  {const presenter = $derived(presenterOf(setup))}
  {const { chance, strikeInPlace } = $derived(setup.options)}
  {const reading = $derived(t(strikeInPlace ? 'bartleby.strikeInPlace' : 'bartleby.guardInPlace'))}
  <section class="card stack" aria-label={reading}>
    <div class="top">
      <presenter.Picture {...setup} />
      <div>
        <p class="eyebrow">{eyebrow ?? presenter.title(setup)}</p>
        <h2>{reading}</h2>
        <p>
          {t(`team.chance.${chance}`)}
          {t(strikeInPlace ? 'bartleby.key.strike' : 'bartleby.guardNote')}
        </p>
      </div>
    </div>
    {@render children?.()}
  </section>
{/if}

<style>
  .top {
    display: grid;
    flex: 1;
    grid-template-columns: 11rem minmax(0, 1fr);
    align-items: start;
    gap: 1.2rem;
  }

  @container screen (width < 40rem) or (height < 36rem) {
    .top {
      grid-template-columns: 6rem minmax(0, 1fr);
      gap: 0.8rem;
    }
  }
</style>
