<!-- After a power cut. Devices keep trying the old address, so they come back once it is accepted. -->
<script lang="ts">
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { room } from '../../../base/room.svelte';
  import { go } from '../../../base/router.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import Dialog from '../../../ui/widgets/Dialog.svelte';

  async function reopen(): Promise<void> {
    room.hear(await call('room.reopen'));
    go({ screen: 'room' });
  }

  async function decline(): Promise<void> {
    await call('room.close');
    room.interrupted = null;
  }
</script>

<!-- Escape decides nothing: the lesson's page can still reopen it. -->
{#if room.interrupted}
  {const { lesson } = $derived(room.interrupted)}
  <Dialog
    title={t('room.reopenTitle')}
    confirm={{ label: t('room.reopen'), run: reopen }}
    closeLabel={t('room.notNow')}
    onclose={() => (room.interrupted = null)}
  >
    {#if lesson}<p><strong>{t('room.of', { group: lesson.group })}</strong></p>{/if}
    <!-- svelte-ignore a11y_autofocus (or a hasty Enter would end the lesson) -->
    <p tabindex="-1" autofocus style:outline="none">{t('room.reopenHint')}</p>
    <div class="row"><Button label={t('room.keepClosed')} onclick={decline} /></div>
  </Dialog>
{/if}
