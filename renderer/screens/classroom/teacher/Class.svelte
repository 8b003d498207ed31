<!-- One lesson, as its teacher runs it. -->
<script lang="ts">
  import ClipboardCheck from '@lucide/svelte/icons/clipboard-check';
  import Copy from '@lucide/svelte/icons/copy';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Presentation from '@lucide/svelte/icons/presentation';
  import Printer from '@lucide/svelte/icons/printer';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Share from '@lucide/svelte/icons/share';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { onMount } from 'svelte';
  import type { Lesson } from '../../../../engine/classroom/lesson';
  import { call, listen, type Output } from '../../../base/api';
  import { isolated, t } from '../../../base/messages';
  import { notify } from '../../../base/notices.svelte';
  import { followWork } from '../../../base/room.svelte';
  import { go, orGoHome } from '../../../base/router.svelte';
  import ImportButton from '../../../ui/jobs/ImportButton.svelte';
  import { startJob } from '../../../ui/jobs/jobs.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import Page from '../../../ui/widgets/Page.svelte';
  import { isImplied } from '../debrief/wording';
  import FolderStatus from './FolderStatus.svelte';
  import { offerUndo, describeLesson, versionTitle, withQuestions } from './lessons';
  import { readyOf } from '../ready/ready';
  import NicknamesButton from './NicknamesButton.svelte';
  import OpenRoomButton from '../room/OpenRoomButton.svelte';
  import WithoutNetwork from './WithoutNetwork.svelte';
  import Roll from './Roll.svelte';
  import TeachingPlan from './TeachingPlan.svelte';
  import WorksheetDialog from './WorksheetDialog.svelte';

  let { lesson: id }: { lesson: string } = $props();

  let opened = $state.raw<Output<'lessons.open'>>();
  let printing = $state(false);

  const back = (): void => go({ screen: 'classroom' });

  async function load(): Promise<void> {
    opened = await orGoHome(call('lessons.open', id));
  }

  async function runAgain(lesson: Lesson): Promise<void> {
    const again = await call('lessons.add', withQuestions(lesson));
    go({ screen: 'class', lesson: again.id });
    notify({ text: t('class.ranAgain') });
  }

  /** Only JSON carries predictions and answers, and the teams that have no session. */
  function collect({ group }: Lesson): void {
    void startJob(call('transfer.export', { filter: { group }, format: 'json' }));
  }

  async function remove(lesson: Lesson): Promise<void> {
    await call('lessons.delete', id);
    back();
    offerUndo(t('classroom.deleted'), lesson);
  }

  onMount(() => {
    void load();
    return listen('folder', load);
  });
  followWork(() => id, load);
</script>

{#snippet again(lesson: Lesson)}
  <Button icon={Repeat} label={t('class.again')} onclick={() => runAgain(lesson)} />
{/snippet}

{#if opened}
  {const { lesson, erased, teams, progress, leftOut, versions } = $derived(opened)}
  {const ready = $derived(readyOf(lesson))}
  {const stored = $derived(!isImplied(lesson))}
  <Page
    title={versionTitle(lesson)}
    lead="{isolated(lesson.group)} · {describeLesson(lesson)}"
    {back}
  >
    {#each versions as { lesson: other, teams: count } (other.id)}
      <div class="card version">
        <p>
          <strong>{other.outdated ? t('class.earlier', { count }) : t('class.later')}</strong>
          <span class="quiet">{describeLesson(other)}</span>
        </p>
        <Button
          label={t('class.openVersion')}
          onclick={() => go({ screen: 'class', lesson: other.id })}
        />
      </div>
    {/each}
    <div class="columns">
      <section class="card stack">
        <h2>{t(erased ? 'class.closed' : 'room.teach')}</h2>
        {#if erased}
          <p>{t('class.closedHint')}</p>
          <div class="row">{@render again(lesson)}</div>
          <FolderStatus manage />
        {:else if stored}
          <p>{t('room.teachHint')}</p>
          <div class="row">
            <OpenRoomButton lesson={id} />
            <Button
              label={t('classroom.student')}
              onclick={() => go({ screen: 'student', lesson: id })}
            />
          </div>
          <WithoutNetwork lesson={id} />
        {:else}
          <p>{t('class.implied')}</p>
        {/if}
      </section>
      <section class="card stack">
        <Roll {teams} {progress} {leftOut} {erased} onchange={load} />
        <div class="row last">
          <ImportButton onimported={load} />
          <Button icon={Share} label={t('classroom.collect')} onclick={() => collect(lesson)} />
          {#if stored && !erased}<NicknamesButton {lesson} {teams} />{/if}
        </div>
      </section>
    </div>
    {#if ready}<TeachingPlan {ready} lesson={id} />{/if}
    <section class="card stack">
      <h2>{t('lesson.questions')}</h2>
      <dl>
        <dt>{t('lesson.prediction')}</dt>
        <dd>{t(`lesson.predict.${lesson.kind}`)}</dd>
        {#each lesson.questions as { id, when, text } (id)}
          <dt>{t(`lesson.${when}`)}</dt>
          <dd><bdi>{text || t('lesson.unknownQuestion')}</bdi></dd>
        {/each}
      </dl>
      <div class="row">
        <Button
          icon={Pencil}
          label={t('class.edit')}
          onclick={() => go({ screen: 'lesson', id })}
        />
        <Button
          icon={Copy}
          label={t('class.copy')}
          onclick={() => go({ screen: 'lesson', id, copy: true })}
        />
        {#if !erased}{@render again(lesson)}{/if}
        {#if stored}
          <Button kind="quiet" icon={Trash} label={t('delete')} onclick={() => remove(lesson)} />
        {/if}
      </div>
    </section>

    {#snippet actions()}
      <Button icon={Printer} label={t('worksheet.title')} onclick={() => (printing = true)} />
      <Button
        icon={ClipboardCheck}
        label={t('marks.title')}
        disabled={erased}
        onclick={() => go({ screen: 'marks', lesson: id })}
      />
      <Button
        kind={teams.length > 0 ? 'primary' : 'plain'}
        icon={Presentation}
        label={t('debrief.title')}
        onclick={() => go({ screen: 'debrief', lesson: id })}
      />
    {/snippet}
  </Page>

  {#if printing}<WorksheetDialog {lesson} onclose={() => (printing = false)} />{/if}
{/if}

<style>
  .columns {
    --column: 28rem;
  }

  h2 {
    font-size: 1.4rem;
  }

  .version {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 1rem;
    overflow-wrap: anywhere;
  }

  .last {
    margin-top: auto;
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.45rem 0.9rem;
    overflow-wrap: anywhere;
  }

  dt {
    color: var(--ink-soft);
    font-weight: 650;
    white-space: nowrap;
  }
</style>
