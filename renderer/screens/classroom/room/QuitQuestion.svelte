<!-- The window does not close on a class without asking. -->
<script lang="ts">
  import { call, listen } from '../../../base/api';
  import { t } from '../../../base/messages';
  import Dialog from '../../../ui/widgets/Dialog.svelte';

  let asked = $state(false);
  $effect(() => listen('quitting', () => (asked = true)));

  async function quit(): Promise<void> {
    await call('room.close');
    window.close();
  }
</script>

{#if asked}
  <Dialog
    title={t('room.quitTitle')}
    confirm={{ label: t('room.quit'), run: quit }}
    onclose={() => (asked = false)}
  >
    <p>{t('room.closeHint')}</p>
  </Dialog>
{/if}
