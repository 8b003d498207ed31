<script lang="ts">
  import type { Setup } from '../../engine/games';
  import BirthBoard from '../citizens/BirthBoard.svelte';

  let { setup }: { setup: Setup } = $props();
</script>

<BirthBoard scenario={setup.scenario} />
