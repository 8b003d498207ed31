<script lang="ts">
  import { SIDES } from '../../engine/chess/pieces';
  import Marks from '../bartleby/Marks.svelte';
  import Board from '../board/Board.svelte';
  import Coin from '../widgets/Coin.svelte';
  import Die from '../widgets/Die.svelte';
  import type { Replay } from './replay.svelte';

  let { replay }: { replay: Replay } = $props();

  const { frame } = $derived(replay);
  const { event } = $derived(frame);
  const mistake = $derived(
    replay.points.find((point) => point.index === replay.cursor && point.kind === 'mistake'),
  );
</script>

<Board
  {frame}
  arrow={mistake?.kind === 'mistake' ? mistake.better : null}
  shared={'bartlebys' in frame ? SIDES.flatMap((side) => frame.bartlebys[side]?.square ?? []) : []}
>
  {#if 'bartlebys' in frame}<Marks {frame} />{/if}
  {#if event?.type === 'coin'}
    <div><Coin face={event.face} spin={500} /></div>
  {:else if event?.type === 'dice'}
    <div class="dice">
      {#each event.values as value, index (index)}<Die {value} />{/each}
    </div>
  {/if}
</Board>

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: 9;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
    font-size: 22cqw;
    pointer-events: none;
  }

  .dice {
    font-size: 6.5cqw;
  }
</style>
