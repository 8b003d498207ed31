<script lang="ts">
  import type { Snippet } from 'svelte';
  import { phases } from '../../../../engine/citizens/phases';
  import type { Scenario } from '../../../../engine/citizens/scenario';
  import { describe } from '../../../base/library.svelte';
  import { scenarioName } from '../../../base/messages';
  import { phaseSentence } from '../../../games/citizens/phases';
  import BirthBoard from '../../../games/citizens/BirthBoard.svelte';
  import LifeLine from '../../../games/citizens/LifeLine.svelte';

  interface Props {
    scenario: Scenario;
    eyebrow?: string;
    /** Under the description. */
    odds?: Snippet;
    children?: Snippet;
  }

  let { scenario, eyebrow, odds, children }: Props = $props();
  const { description } = $derived(describe(scenario));
</script>

<section class="card stack" aria-label={scenarioName(scenario)}>
  <div class="top">
    <BirthBoard {scenario} />
    <div>
      {#if eyebrow}<p class="eyebrow">{eyebrow}</p>{/if}
      <h2>{scenarioName(scenario)}</h2>
      {#if description}
        <p><bdi>{description}</bdi></p>
      {:else}
        <p class="clamped" style:--lines={8}>
          {phases(scenario)
            .map((phase) => phaseSentence(phase, scenario))
            .join(' ')}
        </p>
      {/if}
      {@render odds?.()}
    </div>
  </div>
  <LifeLine {scenario} />
  {@render children?.()}
</section>

<style>
  .top {
    display: grid;
    flex: 1;
    grid-template-columns: max(8rem, 24%) minmax(0, 1fr);
    align-items: start;
    gap: 1.2rem;
    overflow-wrap: anywhere;
  }

  h2 {
    margin: 0.15rem 0 0.4rem;
    font-size: 1.5rem;
  }

  @container screen (width < 40rem) or (height < 36rem) {
    .top {
      grid-template-columns: 6rem minmax(0, 1fr);
      gap: 0.8rem;
    }
  }
</style>
