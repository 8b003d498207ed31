<script lang="ts">
  import Share from '@lucide/svelte/icons/share';
  import { call, type Output } from '../app/api';
  import { t } from '../messages';
  import Button from '../widgets/Button.svelte';
  import Choice from '../widgets/Choice.svelte';
  import Page from '../widgets/Page.svelte';
  import Backups from './Backups.svelte';
  import { currentFilter } from './criteria.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import Filters from './Filters.svelte';
  import ImportButton from './ImportButton.svelte';
  import SessionList from './SessionList.svelte';
  import Totals from './Totals.svelte';

  const TABS = ['sessions', 'totals', 'backups'] as const;

  let tab = $state<(typeof TABS)[number]>('sessions');
  let exporting = $state(false);
  let imports = $state(0);
  let facets = $state.raw<Output<'history.facets'>>({ scenarios: [], groups: [] });
  const filter = $derived(currentFilter());

  async function refresh(): Promise<void> {
    facets = await call('history.facets');
  }

  void refresh();
</script>

<Page title={t('history.title')}>
  <Choice
    label={t('history.title')}
    hideLabel
    bind:value={tab}
    options={TABS.map((value) => ({ value, label: t(`history.${value}`) }))}
  />
  {#if tab === 'backups'}
    <Backups />
  {:else}
    <Filters {facets} />
    {#key imports}
      {#if tab === 'sessions'}
        <SessionList {filter} />
      {:else}
        {#await call('history.totals', filter) then totals}<Totals {totals} />{/await}
      {/if}
    {/key}
  {/if}

  {#snippet actions()}
    <ImportButton onimported={() => refresh().then(() => imports++)} />
    <Button icon={Share} label={t('history.export')} onclick={() => (exporting = true)} />
  {/snippet}
</Page>

{#if exporting}<ExportDialog selection={{ filter }} onclose={() => (exporting = false)} />{/if}
