<script lang="ts">
  import { refuses } from '../../../engine/bartleby/influence';
  import type { Roll } from '../../../engine/core/events';
  import Coin from '../../ui/widgets/Coin.svelte';
  import Die from '../../ui/widgets/Die.svelte';

  /** `time` is how long it is in the air. Its verdict shows only once it has landed. */
  let {
    roll,
    time = 0,
    variation = 0,
  }: { roll: Roll; time?: number; variation?: number } = $props();
</script>

<span class={{ refusal: refuses(roll) && !time }}>
  {#if typeof roll === 'number'}
    <Die value={roll} tumble={time} {variation} />
  {:else}
    <Coin face={roll} spin={time} />
  {/if}
</span>

<style>
  span {
    --pip: var(--ink);
    display: block;
  }

  .refusal {
    --die: var(--ink);
    --pip: var(--card);
  }
</style>
