<script lang="ts">
  import RadioTower from '@lucide/svelte/icons/radio-tower';
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { room } from '../../../base/room.svelte';
  import { go } from '../../../base/router.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import Dialog from '../../../ui/widgets/Dialog.svelte';
  import { display } from './display.svelte';

  let { lesson }: { lesson: string } = $props();

  const isOpen = $derived(room.view?.lesson?.id === lesson);
  let asking = $state(false);

  async function open(): Promise<void> {
    if (room.view) await call('room.close');
    room.hear(await call('room.open', { lesson }));
    display.discreet = false;
    go({ screen: 'room' });
  }

  function press(): void {
    if (isOpen) go({ screen: 'room' });
    else if (room.view) asking = true;
    else void open();
  }
</script>

<Button
  kind="primary"
  icon={RadioTower}
  label={t(isOpen ? 'room.goTo' : 'room.open')}
  onclick={press}
/>

{#if asking}
  <Dialog
    title={t('room.otherTitle')}
    confirm={{ label: t('room.open'), run: open }}
    onclose={() => (asking = false)}
  >
    <p>{t('room.closeHint')}</p>
  </Dialog>
{/if}
