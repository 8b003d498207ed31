<script lang="ts">
  import type { Snippet } from 'svelte';

  /** The children are the illustration. */
  let { lead, points, children }: { lead: string; points: string[]; children: Snippet } = $props();
</script>

<section>
  {@render children()}
  <div class="stack">
    <p class="lead">{lead}</p>
    <ul>
      {#each points as point (point)}<li>{point}</li>{/each}
    </ul>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: min(18rem, 36%) 1fr;
    align-items: center;
    gap: 2.2rem;
  }

  .lead {
    font-size: 1.5rem;
  }

  li {
    padding: 0.45rem 0;
    border-top: 1px solid var(--line);
    font-size: 1.05rem;
  }
</style>
