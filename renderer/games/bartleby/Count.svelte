<script lang="ts">
  import { PATIENCE } from '../../../engine/bartleby/story';

  let { refusals }: { refusals: number } = $props();
</script>

<span class="count" aria-hidden="true">
  {#each { length: PATIENCE }, index (index)}<span class={{ spent: index < refusals }}
    ></span>{/each}
</span>

<style>
  .count {
    display: inline-flex;
    gap: 0.25em;
    padding: 0.25em 0.35em;
    border-radius: 1em;
    background: var(--ink);
  }

  .count span {
    width: 1em;
    height: 1em;
    border: 0.14em solid var(--wash);
    border-radius: 50%;
  }

  .count .spent {
    border-color: transparent;
    background: #ffcf5c;
  }
</style>
