<script lang="ts">
  import { onMount } from 'svelte';
  import { call } from '../app/api';
  import { goHome } from '../app/router.svelte';
  import CitizensTable from '../citizens/CitizensTable.svelte';
  import { Table } from './table.svelte';

  let { id }: { id: string } = $props();
  let table = $state.raw<Table>();

  onMount(() => {
    call('play.open', id).then(
      (view) => (table = new Table(view)),
      (error: unknown) => {
        goHome();
        throw error;
      },
    );
    return () => table?.close();
  });
</script>

{#if table}
  <CitizensTable {table} story={table.view.story} />
{/if}
