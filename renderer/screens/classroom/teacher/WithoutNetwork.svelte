<!-- The ways to hand out a lesson that need no network. They are folded away until one is in use. -->
<script lang="ts">
  import Share from '@lucide/svelte/icons/share';
  import Usb from '@lucide/svelte/icons/usb';
  import { call, listen } from '../../../base/api';
  import { takeFocus } from '../../../base/focus';
  import { t } from '../../../base/messages';
  import { announceSaved } from '../../../base/notices.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import FolderStatus from './FolderStatus.svelte';
  import HandOutButton from './HandOutButton.svelte';
  import LockButton from './LockButton.svelte';

  let { lesson }: { lesson: string } = $props();

  let asked = $state(false);
  let inUse = $state<boolean>();
  void call('folder.state').then(({ path }) => (inUse ??= Boolean(path)));
  $effect(() => listen('folder', ({ path }) => (inUse = Boolean(path))));
</script>

<div class="stack">
  {#if asked || inUse}
    <h3 tabindex="-1" {@attach asked && takeFocus}>{t('room.noNetwork')}</h3>
    <p>{t('class.handOutHint')}</p>
    <div class="row">
      <HandOutButton {lesson} />
      <Button
        icon={Share}
        label={t('class.toFile')}
        onclick={async () => announceSaved(await call('lessons.export', lesson))}
      />
      <LockButton {lesson} />
    </div>
    <FolderStatus {lesson} manage />
  {:else if inUse === false}
    <Button kind="quiet" icon={Usb} label={t('room.noNetwork')} onclick={() => (asked = true)} />
  {/if}
</div>

<style>
  .stack {
    margin-top: auto;
    padding-top: 0.8rem;
    border-top: 1px solid var(--line);
  }

  .stack > :global(button) {
    align-self: start;
  }

  h3 {
    outline: none;
  }
</style>
