<!-- Stands in for the system's file dialogs on a locked machine, and goes when the screen locks. -->
<script lang="ts">
  import File from '@lucide/svelte/icons/file';
  import Folder from '@lucide/svelte/icons/folder';
  import FolderUp from '@lucide/svelte/icons/folder-up';
  import HardDrive from '@lucide/svelte/icons/hard-drive';
  import type { FileRequest } from '../../../../electron/exhibit/file-picker';
  import { call, listen, type Output } from '../../../base/api';
  import { t } from '../../../base/messages';
  import Button from '../../../ui/widgets/Button.svelte';
  import Dialog from '../../../ui/widgets/Dialog.svelte';
  import Field from '../../../ui/widgets/Field.svelte';

  /** Milliseconds. Staff plug a stick in while they look at this. */
  const LOOK_AGAIN = 2000;
  /** Milliseconds. Half of a network path is slow to look for. */
  const TYPING_PAUSE = 250;

  let request = $state.raw<FileRequest | null>(null);
  let drives = $state.raw<Output<'picker.drives'>>([]);
  /** Undefined while it is read, and null if it cannot be. */
  let listing = $state.raw<Output<'picker.list'>>();
  let path = $state('');
  let latest = 0;

  /** A folder that is being `typed` stays in the field as it is. */
  async function open(folder?: string, typed = false): Promise<void> {
    const turn = ++latest;
    listing = undefined;
    if (typed) await new Promise((resume) => setTimeout(resume, TYPING_PAUSE));
    if (turn !== latest) return;
    const found = await call('picker.list', folder);
    if (turn !== latest) return;
    listing = found;
    if (!typed) path = found?.path ?? folder ?? '';
  }

  function answer(chosen: string | null): void {
    if (request) void call('picker.answer', chosen);
    request = null;
  }

  $effect(() =>
    listen('filePicker', (asked) => {
      request = asked;
      void open(listing?.path);
    }),
  );

  $effect(() => {
    if (!request) return;
    let looking = false;
    async function look(): Promise<void> {
      // A network drive may take longer to answer than the pause between looks.
      if (looking) return;
      looking = true;
      drives = await call('picker.drives').catch(() => drives);
      looking = false;
    }
    const timer = setInterval(look, LOOK_AGAIN);
    void look();
    return () => clearInterval(timer);
  });
</script>

{#if request}
  <Dialog
    wide
    title={request.kind === 'save'
      ? t('picker.save', { name: request.name })
      : t(`picker.${request.kind}`)}
    closeLabel={t('cancel')}
    confirm={request.kind === 'open'
      ? undefined
      : {
          label: t(`picker.${request.kind}Here`),
          run: () => answer(listing?.path ?? null),
          disabled: !listing || !path,
        }}
    onclose={() => answer(null)}
  >
    <div class="path">
      <Button
        iconOnly
        icon={FolderUp}
        label={t('picker.up')}
        disabled={listing?.parent === null}
        onclick={() => open(listing?.parent ?? undefined)}
      />
      <Field label={t('picker.path')}>
        <input
          dir="ltr"
          autocomplete="off"
          bind:value={path}
          oninput={({ currentTarget }) => open(currentTarget.value, true)}
        />
      </Field>
    </div>
    <div class="row">
      {#each drives as drive (drive.path)}
        <Button icon={HardDrive} label={drive.name} onclick={() => open(drive.path)} />
      {/each}
    </div>
    <div class="entries">
      {#each listing?.entries ?? [] as entry (entry.path)}
        <Button
          kind="quiet"
          icon={entry.isFolder ? Folder : File}
          label={entry.name}
          onclick={() => (entry.isFolder ? open(entry.path) : answer(entry.path))}
        />
      {:else}
        <p class="quiet" role="status">
          {#if listing !== undefined}{t(listing ? 'picker.empty' : 'picker.unreadable')}{/if}
        </p>
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  .path {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.6rem;
    align-items: end;
  }

  .entries {
    display: grid;
    grid-auto-rows: max-content;
    height: 16rem;
    padding: 0.4rem;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--wash);
    overflow-wrap: anywhere;
  }

  .entries > :global(button) {
    justify-content: start;
    text-align: start;
  }

  .entries p {
    padding: 0.6rem;
  }
</style>
