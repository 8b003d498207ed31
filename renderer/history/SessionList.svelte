<script lang="ts">
  import { call, type Output } from '../app/api';
  import { notify } from '../app/notices.svelte';
  import { go } from '../app/router.svelte';
  import { t } from '../messages';
  import Button from '../widgets/Button.svelte';
  import SessionRow from './SessionRow.svelte';
  import type { Filter } from './types';

  let { filter }: { filter: Filter } = $props();

  let page = $state.raw<Output<'history.page'>>();
  let picked = $state<string | null>(null);

  /** Answers come back in the order they were asked for, so the last one shown is the latest. */
  async function load(more = false): Promise<void> {
    const shown = more ? (page?.sessions ?? []) : [];
    const next = await call('history.page', { filter, after: shown.at(-1) });
    page = { sessions: [...shown, ...next.sessions], more: next.more };
  }

  function pick(id: string): void {
    if (picked && picked !== id) go({ screen: 'compare', ids: [picked, id] });
    picked = picked ? null : id;
    notify(picked ? { text: t('history.pickAnother') } : null);
  }

  async function remove(id: string): Promise<void> {
    await call('history.delete', id);
    if (picked === id) picked = null;
    page &&= { ...page, sessions: page.sessions.filter((session) => session.id !== id) };
    const run = (): Promise<void> => call('history.undelete').then(() => load());
    notify({ text: t('history.deleted'), action: { label: t('undo'), run } });
  }

  $effect(() => void load());
</script>

{#if page?.sessions.length === 0 && !page.more}
  <p class="empty lead">{t(Object.keys(filter).length > 0 ? 'history.noMatch' : 'history.none')}</p>
{:else if page}
  <ul class="stack" aria-label={t('history.sessions')}>
    {#each page.sessions as session (session.id)}
      <SessionRow
        {session}
        picked={picked === session.id}
        onpick={() => pick(session.id)}
        ondelete={() => remove(session.id)}
      />
    {/each}
  </ul>
  {#if page.more}<Button label={t('history.more')} onclick={() => load(true)} />{/if}
{/if}

<style>
  ul {
    --gap: 0.3rem;
  }
</style>
