<script lang="ts">
  import type { Side } from '../../../engine/chess/pieces';
  import Piece from '../../ui/board/Piece.svelte';
  import { cornerOf, offset } from '../../ui/board/squares';
  import { slotAt, type Arrival } from './arrivals';

  interface Props {
    arrivals: Arrival[];
    /** Milliseconds until the last is in place. */
    time: number;
    orientation?: Side;
  }

  let { arrivals, time, orientation = 'white' }: Props = $props();

  /** A capture comes from its row, and anything else is lowered into place. */
  function origin({ square, slot }: Arrival): string {
    const [x, y] = slot === undefined ? cornerOf(square, orientation) : slotAt(slot);
    return `${x * 100}% ${(slot === undefined ? y - 0.5 : y) * 100}%`;
  }
</script>

{#each arrivals as arrival, index (arrival.square)}
  {const { square, role, side, slot } = $derived(arrival)}
  <div
    class={slot === undefined ? 'given' : 'taken'}
    style:translate={offset(square, orientation)}
    style:--origin={origin(arrival)}
    style:--time="{Math.min(time * 0.6, 900)}ms"
    style:--delay="{((time - Math.min(time * 0.6, 900)) * index) / arrivals.length}ms"
  >
    <Piece {role} {side} />
    {#if slot !== undefined}<span><Piece {role} side="black" /></span>{/if}
  </div>
{/each}

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 4;
    display: grid;
    font-size: 12.5cqw;
    pointer-events: none;
    animation: var(--time) var(--delay) ease-in-out backwards;
  }

  .given {
    animation-name: lower;
  }

  .taken {
    animation-name: travel;
  }

  /* It changes sides on the way. */
  span {
    position: absolute;
    display: grid;
    opacity: 0;
    animation: turn var(--time) var(--delay) ease-in backwards;
  }

  @keyframes lower {
    from {
      opacity: 0;
      scale: 1.5;
      translate: var(--origin);
    }
  }

  @keyframes travel {
    from {
      scale: 0.55;
      translate: var(--origin);
    }
  }

  @keyframes turn {
    from {
      opacity: 1;
    }
  }
</style>
