<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { go } from '../../../base/router.svelte';
  import { forgetVisitor, mode } from '../../../base/settings.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import PinPad from '../../exhibit/kiosk/PinPad.svelte';

  /** Without a `lesson`, the machine takes whichever a class folder hands out. */
  let { lesson }: { lesson?: string } = $props();
  let choosingPin = $state(false);

  async function lock(): Promise<void> {
    if (!lesson && !(await call('folder.state')).present) {
      if (!(await call('folder.choose', { forKiosk: true })).path) return;
    }
    await call('kiosk.lock', lesson ?? null);
    // At once, since the screen that is open may no longer ask for anything.
    mode.classroom = true;
    go({ screen: 'student' });
    await forgetVisitor();
  }

  async function start(): Promise<void> {
    if ((await call('exhibit.state')).hasPin) await lock();
    else choosingPin = true;
  }
</script>

<Button icon={Lock} label={t('kiosk.setUp')} onclick={start} />
{#if choosingPin}<PinPad changing onpassed={lock} onclose={() => (choosingPin = false)} />{/if}
