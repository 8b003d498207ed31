<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import { call } from '../../base/api';
  import { t } from '../../base/messages';
  import { notify } from '../../base/notices.svelte';
  import Button from '../../ui/widgets/Button.svelte';
  import Dialog from '../../ui/widgets/Dialog.svelte';

  let { group, onerased }: { group: string; onerased?: () => void } = $props();
  let asking = $state(false);

  async function erase(): Promise<void> {
    const { sessions, scrubbed, remaining, inFolder } = await call('debrief.erase', group);
    const sentences = [
      scrubbed ? t('debrief.erased', { sessions }) : t('debrief.eraseBusy'),
      remaining.length > 0 && t('debrief.eraseLeft', { paths: remaining.join(', ') }),
      inFolder && t('debrief.eraseFolder'),
    ].filter(Boolean);
    notify({ text: sentences.join(' '), failed: !scrubbed || inFolder || remaining.length > 0 });
    onerased?.();
  }
</script>

<Button icon={Eraser} label={t('debrief.erase')} onclick={() => (asking = true)} />

{#if asking}
  <Dialog
    title={t('debrief.eraseTitle', { group })}
    confirm={{ label: t('debrief.eraseConfirm'), run: erase }}
    onclose={() => (asking = false)}
  >
    <p>{t('debrief.eraseNote')}</p>
    <p>{t('debrief.eraseReach')}</p>
    <p>{t('debrief.eraseBeyond')}</p>
  </Dialog>
{/if}
