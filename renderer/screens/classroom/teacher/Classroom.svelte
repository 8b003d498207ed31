<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import FolderInput from '@lucide/svelte/icons/folder-input';
  import HandCoins from '@lucide/svelte/icons/hand-coins';
  import Network from '@lucide/svelte/icons/network';
  import PenOff from '@lucide/svelte/icons/pen-off';
  import Signpost from '@lucide/svelte/icons/signpost';
  import Sprout from '@lucide/svelte/icons/sprout';
  import { onMount } from 'svelte';
  import type { Lesson } from '../../../../engine/classroom/lesson';
  import { sameGroup } from '../../../../engine/games/group';
  import { call, listen } from '../../../base/api';
  import { t, toldApart } from '../../../base/messages';
  import { go } from '../../../base/router.svelte';
  import { mode } from '../../../base/settings.svelte';
  import ImportButton from '../../../ui/jobs/ImportButton.svelte';
  import FiguresButton from '../../../ui/real-lives/FiguresButton.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import Page from '../../../ui/widgets/Page.svelte';
  import EraseButton from '../debrief/EraseButton.svelte';
  import FolderStatus from './FolderStatus.svelte';
  import { offerUndo, describeLesson, versionTitle } from './lessons';
  import LockButton from './LockButton.svelte';
  import NotErased from './NotErased.svelte';
  import { READY } from '../ready/ready';

  const ICONS = {
    choices: Signpost,
    lot: Sprout,
    budget: HandCoins,
    society: Network,
    refusals: PenOff,
  };

  let groups = $state.raw<string[]>([]);
  let lessons = $state.raw<Lesson[]>([]);
  let erased = $state.raw<string[]>([]);

  async function refresh(): Promise<void> {
    [groups, lessons, erased] = await Promise.all([
      call('lessons.groups'),
      call('lessons.list'),
      call('lessons.erased'),
    ]);
  }

  async function open(): Promise<void> {
    const replaced = await call('lessons.import');
    await refresh();
    if (replaced) offerUndo(t('classroom.replaced', { group: replaced.group }), replaced);
  }

  onMount(() => {
    void refresh();
    // A new kiosk takes its lesson from the folder just as it locks, and may then not ask for these.
    return listen('folder', () =>
      refresh().catch((error: unknown) => {
        if (!mode.classroom) throw error;
      }),
    );
  });
</script>

<Page title={t('classroom.title')} lead={t('classroom.lead')}>
  <NotErased />
  {#each groups as group (group)}
    {const own = $derived(lessons.filter((lesson) => sameGroup(lesson.group, group)))}
    {const titles = $derived(toldApart(own.map(versionTitle)))}
    <section class="stack group" aria-label={group}>
      <h2>{group}</h2>
      <ul class="columns">
        {#each own.toReversed() as lesson (lesson.id)}
          <li>
            <button class="card lesson" onclick={() => go({ screen: 'class', lesson: lesson.id })}>
              <span>
                <strong>{titles[own.indexOf(lesson)]}</strong>
                <span class="quiet clamped">{describeLesson(lesson)}</span>
                {#if erased.includes(lesson.id)}<span class="closed">{t('class.closed')}</span>{/if}
              </span>
              <ChevronRight />
            </button>
          </li>
        {:else}
          <li class="row">
            <span class="quiet">{t('classroom.noLesson')}</span>
            <EraseButton {group} onerased={refresh} />
          </li>
        {/each}
      </ul>
    </section>
  {/each}

  <section class="stack">
    <h2>{t('classroom.ready')}</h2>
    <ul class="ready">
      {#each READY as ready (ready)}
        {const Icon = $derived(ICONS[ready])}
        <li>
          <button class="card" onclick={() => go({ screen: 'lesson', ready })}>
            <Icon />
            <strong>{t(`ready.${ready}.title`)}</strong>
            <span>{t(`ready.${ready}.pitch`)}</span>
          </button>
        </li>
      {/each}
    </ul>
  </section>

  <section class="stack">
    <h2>{t('classroom.computer')}</h2>
    <p>{t('classroom.kiosk')}</p>
    <div class="row">
      <LockButton />
      <Button icon={FolderInput} label={t('classroom.open')} onclick={open} />
      <ImportButton onimported={refresh} />
    </div>
    <FolderStatus manage />
  </section>

  {#snippet actions()}
    <FiguresButton />
    <Button kind="primary" label={t('classroom.new')} onclick={() => go({ screen: 'lesson' })} />
  {/snippet}
</Page>

<style>
  h2 {
    font-size: 1.4rem;
  }

  section {
    --gap: 0.6rem;
  }

  .columns {
    grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr));
    gap: 0.6rem;
  }

  .ready {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.6rem;
  }

  .card {
    display: grid;
    align-content: start;
    gap: 0.4rem;
    width: 100%;
    height: 100%;
    padding: 0.9rem 1.1rem;
    text-align: start;
    overflow-wrap: anywhere;
  }

  .card:hover {
    background: var(--wash);
  }

  .lesson {
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: center;
    align-items: center;
    border-color: var(--edge);
  }

  strong {
    font: 560 1.25rem / 1.15 var(--serif);
  }

  .closed {
    display: block;
    font-weight: 700;
  }

  .ready :global(svg) {
    color: var(--xin);
    font-size: 1.8rem;
    stroke-width: 1.5;
  }

  @container screen (width < 66rem) {
    .ready {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .ready li:first-child {
      grid-column: 1 / -1;
    }
  }
</style>
