<script lang="ts">
  import FolderInput from '@lucide/svelte/icons/folder-input';
  import { call, type Output } from '../app/api';
  import { t } from '../messages';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Progress from '../widgets/Progress.svelte';
  import { Transfer } from './transfer.svelte';

  let { onimported }: { onimported: () => void } = $props();

  const transfer = new Transfer();
  let result = $state.raw<Output<'transfer.import'>>(null);

  async function run(): Promise<void> {
    result = await transfer.watch(call('transfer.import'));
    if (result) onimported();
  }
</script>

{#if transfer.share !== null}<Progress label={t('history.import')} share={transfer.share} />{/if}
<Button icon={FolderInput} label={t('history.import')} disabled={transfer.busy} onclick={run} />

{#if result}
  {const { failures, ...counts } = $derived(result)}
  <Dialog title={t('history.imported')} onclose={() => (result = null)}>
    <p class="lead">{t('history.importCounts', counts)}</p>
    {#if counts.replaced + counts.forked > 0}<p>{t('history.importMerged', counts)}</p>{/if}
    <ul class="stack">
      {#each failures as { file, cause }, index (index)}<li>
          <strong>{file}</strong><br />{cause}
        </li>{/each}
    </ul>
  </Dialog>
{/if}

<style>
  li {
    overflow-wrap: anywhere;
  }
</style>
