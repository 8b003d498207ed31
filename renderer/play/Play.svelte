<script lang="ts">
  import { onMount } from 'svelte';
  import { call } from '../app/api';
  import { orGoHome } from '../app/router.svelte';
  import BartlebyTable from '../bartleby/BartlebyTable.svelte';
  import CitizensTable from '../citizens/CitizensTable.svelte';
  import { runAutopilot } from './autopilot.svelte';
  import { Table } from './table.svelte';

  let { id }: { id: string } = $props();
  let table = $state.raw<Table>();

  runAutopilot(() => table);

  onMount(() => {
    void orGoHome(call('play.open', id)).then((view) => (table = new Table(view)));
    return () => table?.close();
  });
</script>

{#if table}
  {const { story } = $derived(table.view)}
  {#if story.game === 'citizens'}<CitizensTable {table} {story} />{:else}<BartlebyTable
      {table}
      {story}
    />{/if}
{/if}
