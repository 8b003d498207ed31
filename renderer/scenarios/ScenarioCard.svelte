<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Scenario } from '../../engine/citizens/scenario';
  import BirthBoard from '../citizens/BirthBoard.svelte';
  import LifeLine from '../citizens/LifeLine.svelte';
  import { authored } from '../messages';
  import { describe } from './library.svelte';

  let {
    scenario,
    eyebrow,
    children,
  }: { scenario: Scenario; eyebrow?: string; children?: Snippet } = $props();
</script>

<section class="card stack" aria-label={authored(scenario.name)}>
  <div class="top">
    <BirthBoard {scenario} />
    <div>
      {#if eyebrow}<p class="eyebrow">{eyebrow}</p>{/if}
      <h2>{authored(scenario.name)}</h2>
      <p>{describe(scenario).description}</p>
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
</style>
