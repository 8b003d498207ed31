<script lang="ts">
  import type { Role, Side } from '../../../engine/chess/pieces';

  let { role, side = 'white' }: { role: Role; side?: Side } = $props();
</script>

<span class="cg-wrap still" aria-hidden="true"><piece class="{side} {role}"></piece></span>

<style>
  span.cg-wrap {
    flex: none;
    width: 1em;
    height: 1em;
  }

  span.cg-wrap piece {
    z-index: auto;
    width: 100%;
    height: 100%;
  }
</style>
