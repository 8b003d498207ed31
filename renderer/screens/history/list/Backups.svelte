<script lang="ts">
  import { call, listen, type Output } from '../../../base/api';
  import { dateTime, t } from '../../../base/messages';
  import { announceSaved } from '../../../base/notices.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import Dialog from '../../../ui/widgets/Dialog.svelte';
  import MissedBackup from './MissedBackup.svelte';
  import { reloadAfterRestore } from './restored';

  let restoring = $state<{ name?: string } | null>(null);
  let backups = $state.raw<Output<'backups.list'>>();

  async function list(): Promise<void> {
    backups = await call('backups.list');
  }

  async function restore(which: { name?: string }): Promise<void> {
    if (await call('backups.restore', which)) await reloadAfterRestore();
  }

  void list();
  $effect(() => listen('missedBackup', (missed) => missed ?? list()));
</script>

<MissedBackup asCard />
<p>{t('backups.about')}</p>
<div class="row">
  <Button
    label={t('backups.save')}
    onclick={async () => announceSaved(await call('backups.save'))}
  />
  <Button label={t('backups.fromFile')} onclick={() => (restoring = {})} />
</div>
{#if backups}
  <ul class="stack">
    {#each backups as { name, serial, time, bytes, since, sessions, replaced } (name)}
      <li class="card row">
        <strong>{t('backups.number', { serial })} · {dateTime(time)}</strong>
        <span class="quiet">
          {[
            sessions === null ? t('backups.unreadable') : t('backups.sessions', { sessions }),
            since && t('backups.since', { serial: since }),
            t('backups.size', { megabytes: Math.max(0.1, Math.round(bytes / 1e5) / 10) }),
            replaced && t('backups.replaced'),
          ]
            .filter(Boolean)
            .join(' · ')}
        </span>
        <Button
          label={t('backups.restore')}
          disabled={sessions === null}
          onclick={() => (restoring = { name })}
        />
      </li>
    {:else}
      <li class="empty lead">{t('backups.none')}</li>
    {/each}
  </ul>
{/if}

{#if restoring}
  {const which = $derived(restoring)}
  <Dialog
    title={t('backups.confirm')}
    confirm={{ label: t('backups.restore'), run: () => restore(which) }}
    onclose={() => (restoring = null)}
  >
    <p>{t('backups.confirmNote')}</p>
  </Dialog>
{/if}

<style>
  ul {
    --gap: 0.3rem;
  }

  .card {
    padding-block: 0.4rem;
    padding-inline: 1rem 0.4rem;
  }

  span {
    flex: 1;
  }
</style>
