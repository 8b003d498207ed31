<script lang="ts">
  import { wealth } from '../../engine/citizens/army';
  import { attribute } from '../../engine/citizens/attribution';
  import Tallies from '../bartleby/Tallies.svelte';
  import Causes from '../citizens/Causes.svelte';
  import type { Recording } from './replay.svelte';

  let { recording }: { recording: Recording } = $props();
  const { head, story } = $derived(recording);
</script>

{#if story.game === 'citizens'}
  <Causes causes={attribute(story)} born={wealth(story.rounds[0].ledger.army)} />
{:else}
  <Tallies {story} {head} />
{/if}
