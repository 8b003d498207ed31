<script lang="ts">
  import { call, type Input } from '../app/api';
  import { announceSaved } from '../app/notices.svelte';
  import { t } from '../messages';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Progress from '../widgets/Progress.svelte';
  import { Transfer } from './transfer.svelte';

  type Request = Input<'transfer.export'>;

  let { selection, onclose }: { selection: Omit<Request, 'format'>; onclose: () => void } =
    $props();

  const FORMATS = ['json', 'pgn', 'csv'] as const;
  const transfer = new Transfer();

  async function run(format: Request['format']): Promise<void> {
    try {
      announceSaved(await transfer.watch(call('transfer.export', { ...selection, format })));
    } finally {
      onclose();
    }
  }
</script>

<Dialog title={t(selection.id ? 'export.one' : 'export.many')} {onclose}>
  {#each FORMATS as format (format)}
    <div>
      <Button label={t(`export.${format}`)} disabled={transfer.busy} onclick={() => run(format)} />
      <p class="quiet">{t(`export.${format}Hint`)}</p>
    </div>
  {/each}
  {#if transfer.share !== null}<Progress label={t('history.export')} share={transfer.share} />{/if}
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: 10rem 1fr;
    align-items: center;
    gap: 1rem;
  }
</style>
