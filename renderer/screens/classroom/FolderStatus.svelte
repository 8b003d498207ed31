<script lang="ts">
  import FolderCheck from '@lucide/svelte/icons/folder-check';
  import FolderSync from '@lucide/svelte/icons/folder-sync';
  import FolderX from '@lucide/svelte/icons/folder-x';
  import { call, listen, type Output } from '../../base/api';
  import { t } from '../../base/messages';
  import { explain } from '../../base/refusals';
  import { mode } from '../../base/settings.svelte';
  import Button from '../../ui/widgets/Button.svelte';

  type State = Output<'folder.state'>;

  /** On a lesson's page, its id. */
  let { lesson }: { lesson?: string } = $props();

  let folder = $state.raw<State>();
  let busy = $state(false);
  void call('folder.state').then((state) => (folder ??= state));
  $effect(() => listen('folder', (state) => (folder = state)));

  function words({ present, waiting, failed, trouble }: State): string {
    if (busy) return t('folder.busy');
    if (trouble) return explain(trouble);
    if (!present) return t(waiting ? 'folder.awayWaiting' : 'folder.away');
    if (failed > 0) return t('folder.unreadable', { count: failed });
    return t(mode.classroom ? 'folder.left' : 'folder.gathered');
  }

  async function sync(): Promise<void> {
    busy = true;
    folder = await call('folder.sync').finally(() => (busy = false));
  }
</script>

{#if folder?.path}
  {const well = $derived(folder.present && !folder.trouble && folder.failed === 0)}
  <div class={{ well }}>
    {#if well}<FolderCheck />{:else}<FolderX />{/if}
    <p role="status">
      {#if lesson && folder.present && !folder.trouble}
        <strong>
          {t(folder.lesson?.id === lesson ? 'folder.handsOut' : 'folder.notHandedOut')}
        </strong>
      {/if}
      {words(folder)}
    </p>
    <Button
      icon={FolderSync}
      label={t(mode.classroom ? 'folder.leave' : 'folder.gather')}
      onclick={sync}
    />
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    color: var(--xin);
  }

  .well {
    color: var(--ink-soft);
  }

  strong {
    display: block;
    color: var(--ink);
  }

  p {
    flex: 1;
    overflow-wrap: anywhere;
  }

  div > :global(:not(p)) {
    flex: none;
  }
</style>
