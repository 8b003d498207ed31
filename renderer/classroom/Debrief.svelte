<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Eraser from '@lucide/svelte/icons/eraser';
  import FileText from '@lucide/svelte/icons/file-text';
  import { onMount } from 'svelte';
  import { MAX_EXPERIMENTS } from '../../engine/simulation/tally';
  import { call, type Output } from '../app/api';
  import { announceSaved, notify } from '../app/notices.svelte';
  import { go } from '../app/router.svelte';
  import ImportButton from '../history/ImportButton.svelte';
  import { t } from '../messages';
  import { savePdf } from '../print/print';
  import { Odds } from '../simulator/odds.svelte';
  import { usualRun } from '../simulator/usual';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Page from '../widgets/Page.svelte';
  import Findings from './Findings.svelte';

  let { group }: { group: string } = $props();

  const odds = new Odds();
  let opened = $state.raw<Output<'debrief.open'>>();
  let erasing = $state(false);

  const title = $derived(`${t('debrief.title')} · ${group}`);
  const cohorts = $derived(opened?.cohorts ?? []);

  async function load(): Promise<void> {
    opened = await call('debrief.open', group);
    odds.progress = null;
    if (cohorts.length > 0) void odds.start(usualRun(cohorts.slice(0, MAX_EXPERIMENTS)));
  }

  async function erase(): Promise<void> {
    const sessions = await call('debrief.erase', group);
    const backups = (await call('backups.list')).length;
    notify({ text: t('debrief.erased', { sessions, backups }) });
    await load();
  }

  onMount(() => {
    void load();
    return () => odds.close();
  });
</script>

<Page {title} back={() => go({ screen: 'classroom' })}>
  {#if cohorts.length > 0}
    <Findings {cohorts} {odds} />
    {#if opened?.omitted}<p>{t('debrief.omitted', { count: opened.omitted })}</p>{/if}
  {:else if opened}
    <p class="empty lead">{t('debrief.none')}</p>
  {/if}
  {#snippet actions()}
    <ImportButton onimported={load} />
    {#if cohorts.length > 0}
      <Button
        icon={FileText}
        label={t('exportPdf')}
        onclick={() => savePdf('debrief', Findings, { cohorts, odds, title })}
      />
      <Button
        icon={Download}
        label={t('exportCsv')}
        onclick={async () =>
          announceSaved(await call('debrief.export', { group, odds: odds.chances }))}
      />
    {/if}
    <Button icon={Eraser} label={t('debrief.erase')} onclick={() => (erasing = true)} />
  {/snippet}
</Page>

{#if erasing}
  <Dialog
    title={t('debrief.eraseTitle', { group })}
    confirm={{ label: t('debrief.eraseConfirm'), run: erase }}
    onclose={() => (erasing = false)}
  >
    <p>{t('debrief.eraseNote')}</p>
    <p>{t('debrief.eraseRemains')}</p>
  </Dialog>
{/if}
