<!-- An earlier position, in place of the board. Nothing can be moved on it. -->
<script lang="ts">
  import { t } from '../base/messages';
  import Board from '../ui/board/Board.svelte';
  import { presenterOf } from './presenter';
  import type { Table } from './table.svelte';

  let { table, index }: { table: Table; index: number } = $props();

  const frame = $derived(table.frames[index]);
  const { orientation } = $derived(table);
  const { marks } = $derived(presenterOf(table.view.story));
</script>

<Board
  {frame}
  {orientation}
  idle={t('past.noMoves')}
  shared={marks?.shared(frame)}
  marksOn={(square) => marks?.describe(frame, square) ?? []}
>
  {#if marks}<marks.Overlay {frame} {orientation} />{/if}
  <div></div>
</Board>

<style>
  /* Faded like an old print, in a broken frame, so that colour is not the only sign. */
  div {
    position: absolute;
    inset: 0;
    z-index: 12;
    outline: 0.3rem dashed var(--gold);
    backdrop-filter: grayscale(0.85);
    pointer-events: none;
  }
</style>
