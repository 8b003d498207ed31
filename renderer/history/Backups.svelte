<script lang="ts">
  import { call } from '../app/api';
  import { announceSaved } from '../app/notices.svelte';
  import { dateTime, t } from '../messages';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';

  let restoring = $state<{ name?: string } | null>(null);

  async function restore(which: { name?: string }): Promise<void> {
    // Settings and scenarios come back with the sessions, so the window starts afresh.
    if (await call('backups.restore', which)) await call('app.reload');
  }
</script>

<p>{t('backups.about')}</p>
<div class="row">
  <Button
    label={t('backups.save')}
    onclick={async () => announceSaved(await call('backups.save'))}
  />
  <Button label={t('backups.fromFile')} onclick={() => (restoring = {})} />
</div>
{#await call('backups.list') then backups}
  <ul class="stack">
    {#each backups as { name, time, bytes } (name)}
      <li class="card row">
        <strong>{dateTime(time)}</strong>
        <span class="quiet">
          {t('backups.size', { megabytes: Math.max(0.1, Math.round(bytes / 1e5) / 10) })}
        </span>
        <Button label={t('backups.restore')} onclick={() => (restoring = { name })} />
      </li>
    {:else}
      <li class="empty lead">{t('backups.none')}</li>
    {/each}
  </ul>
{/await}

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
    padding: 0.4rem 0.4rem 0.4rem 1rem;
  }

  span {
    flex: 1;
  }
</style>
