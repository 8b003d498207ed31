<script>
  import EndActions from '../../renderer/table/EndActions.svelte';
  import TableLayout from '../../renderer/table/TableLayout.svelte';
  import Board from '../../renderer/ui/board/Board.svelte';

  let { table, story } = $props();
</script>

<TableLayout {table} prompt={story.status}>
  {#snippet left()}{/snippet}
  {#snippet right()}{/snippet}
  {#snippet board()}
    <Board
      frame={table.frame}
      legal={table.legal}
      onmove={(move) => table.act({ type: 'move', move })}
    />
  {/snippet}
  {#snippet controls()}{#if table.over}<EndActions head={table.view.head} />{/if}{/snippet}
</TableLayout>
