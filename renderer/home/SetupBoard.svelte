<script lang="ts">
  import type { Setup } from '../../engine/games';
  import ExampleBoard from '../bartleby/ExampleBoard.svelte';
  import BirthBoard from '../citizens/BirthBoard.svelte';

  let { setup }: { setup: Setup } = $props();
</script>

{#if setup.game === 'citizens'}<BirthBoard scenario={setup.scenario} />{:else}<ExampleBoard />{/if}
