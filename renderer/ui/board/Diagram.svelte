<script lang="ts">
  import { read } from '@lichess-org/chessground/fen';
  import type { Snippet } from 'svelte';
  import { offset } from './squares';

  interface Props {
    fen: string;
    label: string;
    /** Squares to dot, as places a piece can go. */
    dots?: string[];
    children?: Snippet;
  }

  let { fen, label, dots = [], children }: Props = $props();
  const pieces = $derived(read(fen));
</script>

<div class="cg-wrap still chequered" dir="ltr" role="img" aria-label={label}>
  {#each dots as square (square)}
    <span
      class={{ capture: [...pieces.keys()].some((key) => key === square) }}
      style:translate={offset(square, 'white')}
    ></span>
  {/each}
  {#each pieces as [square, piece] (square)}
    <piece class="{piece.color} {piece.role}" style:translate={offset(square, 'white')}></piece>
  {/each}
  {@render children?.()}
</div>

<style>
  div {
    flex: none;
    aspect-ratio: 1;
    outline: 0.14rem solid var(--ink);
    container-type: inline-size;
    isolation: isolate;
  }

  span {
    position: absolute;
    width: 12.5%;
    height: 12.5%;
    background: radial-gradient(circle, var(--xin) 24%, transparent 27%);
  }

  .capture {
    background: radial-gradient(circle, transparent 56%, var(--xin) 59%);
  }
</style>
