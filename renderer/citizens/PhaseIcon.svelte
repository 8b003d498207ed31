<script lang="ts">
  import Shield from '@lucide/svelte/icons/shield';
  import Sprout from '@lucide/svelte/icons/sprout';
  import Swords from '@lucide/svelte/icons/swords';
  import { KINDS } from '../../engine/chess/pieces';
  import type { Phase } from '../../engine/citizens/phases';
  import Piece from '../board/Piece.svelte';
  import Coin from '../widgets/Coin.svelte';
  import Die from '../widgets/Die.svelte';

  let { phase }: { phase: Phase } = $props();
  const ICONS = { birth: Sprout, captures: Swords, survivors: Shield };
</script>

<span class={phase.kind}>
  {#if phase.kind === 'grant'}
    <Piece role={KINDS.find((kind) => phase.pieces[kind] > 0) ?? 'pawn'} />
  {:else if phase.kind === 'coin'}
    <Coin face="heads" />
  {:else if phase.kind === 'dice'}
    <Die value={1} />
  {:else}
    {const Icon = $derived(ICONS[phase.kind])}
    <Icon stroke-width="1.6" />
  {/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-content: center;
    width: 1em;
    height: 1em;
  }

  span > :global(.lucide) {
    font-size: 0.72em;
  }

  .dice > :global(*) {
    font-size: 0.75em;
  }
</style>
