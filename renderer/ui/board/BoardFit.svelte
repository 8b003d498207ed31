<!-- The largest square that fits the grid area named `floor`, in the middle of it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="floor"><div>{@render children()}</div></div>

<style>
  .floor {
    display: grid;
    grid-area: floor;
    place-items: center;
    container-type: size;
  }

  .floor > div {
    position: relative;
    width: 100cqmin;
  }
</style>
