<script lang="ts">
  import { call, type Output } from '../app/api';
  import { dateTime, t } from '../messages';
  import Dialog from '../widgets/Dialog.svelte';

  let recovery = $state.raw<Output<'backups.recovery'>>(null);
  void call('backups.recovery').then((found) => (recovery = found));
</script>

{#if recovery}
  {const { restoredFrom, setAside } = $derived(recovery)}
  <Dialog title={t('recovery.title')} onclose={() => (recovery = null)}>
    <p>
      {restoredFrom === null
        ? t('recovery.fresh')
        : t('recovery.restored', { time: dateTime(restoredFrom) })}
    </p>
    <p>{t('recovery.setAside', { path: setAside })}</p>
  </Dialog>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
