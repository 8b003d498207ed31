<script lang="ts">
  import { onMount } from 'svelte';
  import { call, listen, type Output } from '../../../base/api';
  import { dateTime, t } from '../../../base/messages';
  import Dialog from '../../../ui/widgets/Dialog.svelte';
  import { announceRestore } from './restored';

  /** The tables that a reader would know by name. The rest serve the sessions. */
  const SUBJECTS = [
    'latest',
    'sessions',
    'scenarios',
    'lessons',
    'teams',
    'marks',
    'nicknames',
    'visits',
    'questions',
    'settings',
    'pin',
    'bin',
    'erasures',
  ] as const;
  const LISTED = 100;

  let news = $state.raw<Output<'backups.recovery'> | null>(null);

  async function load(): Promise<void> {
    news = await call('backups.recovery');
  }

  async function close(seen: Output<'backups.recovery'> | null): Promise<void> {
    news = null;
    await call('backups.recoverySeen');
    // What is on screen was read from the damaged database.
    if (seen !== atStart) await call('app.reload');
  }

  let atStart: typeof news = null;

  onMount(() => {
    announceRestore();
    void load().then(() => (atStart = news));
    return listen('damage', load);
  });
</script>

{#if news?.awaitsRepair}
  <Dialog title={t('recovery.found')} onclose={() => (news = null)}>
    <p>{t('recovery.waiting')}</p>
  </Dialog>
{:else if news?.recovery}
  {const { restoredFrom, setAside, sessions, salvaged, harmed, unread } = $derived(news.recovery)}
  {const subjects = $derived(SUBJECTS.filter((subject) => unread.includes(subject)))}
  <Dialog title={t(setAside ? 'recovery.title' : 'recovery.missing')} onclose={() => close(news)}>
    <p>
      {restoredFrom === null
        ? t('recovery.fresh')
        : t('recovery.restored', { time: dateTime(restoredFrom) })}
      {#if sessions !== undefined}{t('recovery.kept', { sessions, salvaged })}{/if}
    </p>
    {#if harmed.length + subjects.length === 0}<p><strong>{t('recovery.whole')}</strong></p>{/if}
    {#if harmed.length > 0}
      <section>
        <strong>{t('recovery.harmed', { sessions: harmed.length })}</strong>
        <ul>
          {#each harmed.slice(0, LISTED) as { id, names, startedAt, kept }, index (index)}
            {const known = $derived(
              [startedAt !== null && dateTime(startedAt), names].filter(Boolean),
            )}
            <li>
              {known.join(' · ') || id}
              <span class="quiet">({t(kept ? 'recovery.inPart' : 'recovery.lost')})</span>
            </li>
          {/each}
          {#if harmed.length > LISTED}<li>…</li>{/if}
        </ul>
      </section>
    {/if}
    {#if subjects.length > 0}
      <section>
        <strong>{t('recovery.unread')}</strong>
        <ul>
          {#each subjects as subject (subject)}<li>{t(`recovery.unread.${subject}`)}</li>{/each}
        </ul>
      </section>
    {/if}
    {#if setAside}<p class="quiet">{t('recovery.setAside', { path: setAside })}</p>{/if}
  </Dialog>
{/if}

<style>
  p,
  li {
    overflow-wrap: anywhere;
  }

  ul {
    padding-inline-start: 1.3rem;
    list-style: disc;
  }
</style>
