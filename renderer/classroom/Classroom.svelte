<script lang="ts">
  import FolderInput from '@lucide/svelte/icons/folder-input';
  import Presentation from '@lucide/svelte/icons/presentation';
  import Printer from '@lucide/svelte/icons/printer';
  import Share from '@lucide/svelte/icons/share';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Lesson } from '../../engine/classroom/lesson';
  import { call } from '../app/api';
  import { announceSaved, notify } from '../app/notices.svelte';
  import { go } from '../app/router.svelte';
  import ExportDialog from '../history/ExportDialog.svelte';
  import { authored, list, t } from '../messages';
  import Button from '../widgets/Button.svelte';
  import Page from '../widgets/Page.svelte';
  import WorksheetDialog from './WorksheetDialog.svelte';

  const STEPS = ['prepare', 'handOut', 'play', 'debrief'] as const;

  let lessons = $state.raw<Lesson[]>([]);
  /** Groups that have sessions here but no lesson, as on a machine that only merges. */
  let others = $state.raw<string[]>([]);
  let printing = $state(false);
  let collecting = $state<string | null>(null);

  async function refresh(): Promise<void> {
    lessons = await call('lessons.list');
    const { groups } = await call('history.facets');
    others = groups.filter((group) => !lessons.some((lesson) => lesson.group === group));
  }

  async function remove(lesson: Lesson): Promise<void> {
    await call('lessons.delete', lesson.group);
    await refresh();
    offerUndo(t('classroom.deleted'), lesson);
  }

  async function open(): Promise<void> {
    const replaced = await call('lessons.import');
    await refresh();
    if (replaced) offerUndo(t('classroom.replaced', { group: replaced.group }), replaced);
  }

  function offerUndo(text: string, lesson: Lesson): void {
    const run = (): Promise<void> => call('lessons.save', lesson).then(refresh);
    notify({ text, action: { label: t('undo'), run } });
  }

  void refresh();
</script>

{#snippet debrief(group: string)}
  <Button
    icon={Presentation}
    label={t('debrief.title')}
    onclick={() => go({ screen: 'debrief', group })}
  />
{/snippet}

<Page title={t('classroom.title')} lead={t('classroom.lead')}>
  <ol class="columns">
    {#each STEPS as step, index (step)}
      <li><strong>{index + 1}</strong>{t(`classroom.step.${step}`)}</li>
    {/each}
  </ol>
  {#each lessons as lesson (lesson.group)}
    {const { group, scenarios, opponent } = $derived(lesson)}
    <section class="card stack" aria-label={group}>
      <h2>{group}</h2>
      <p class="quiet">
        {list(scenarios.map(({ name }) => authored(name)))} ·
        {opponent ? t('computerAt', { level: t(`level.${opponent}`) }) : t('history.people2')}
      </p>
      <div class="row">
        <Button
          kind="primary"
          label={t('classroom.student')}
          onclick={() => go({ screen: 'student', group })}
        />
        <Button
          icon={Share}
          label={t('classroom.handOut')}
          onclick={async () => announceSaved(await call('lessons.export', group))}
        />
        <Button icon={Share} label={t('classroom.collect')} onclick={() => (collecting = group)} />
        {@render debrief(group)}
        <Button
          kind="quiet"
          iconOnly
          icon={Trash}
          label={t('delete')}
          onclick={() => remove(lesson)}
        />
      </div>
    </section>
  {/each}
  {#each others as group (group)}
    <section class="card row other" aria-label={group}>
      <h2>{group}</h2>
      {@render debrief(group)}
    </section>
  {/each}
  {#if lessons.length + others.length === 0}<p class="empty lead">{t('classroom.none')}</p>{/if}

  {#snippet actions()}
    <Button icon={Printer} label={t('worksheet.title')} onclick={() => (printing = true)} />
    <Button icon={FolderInput} label={t('classroom.open')} onclick={open} />
    <Button kind="primary" label={t('classroom.new')} onclick={() => go({ screen: 'lesson' })} />
  {/snippet}
</Page>

{#if printing}<WorksheetDialog
    question={lessons.at(-1)?.question}
    onclose={() => (printing = false)}
  />{/if}
{#if collecting}<ExportDialog
    selection={{ filter: { group: collecting } }}
    onclose={() => (collecting = null)}
  />{/if}

<style>
  ol {
    --column: 11rem;
  }

  li {
    padding-top: 0.4rem;
    border-top: 0.12rem solid var(--ink);
  }

  strong {
    display: block;
    color: var(--xin);
    font: 600 1.7rem var(--serif);
  }

  h2 {
    overflow-wrap: anywhere;
  }

  .other {
    justify-content: space-between;
  }
</style>
