<script lang="ts">
  import { REFLECTION_LENGTH, type SessionHead } from '../../engine/session';
  import { call } from '../app/api';
  import { go, orGoHome } from '../app/router.svelte';
  import { percent, t } from '../messages';
  import Outcome from '../review/Outcome.svelte';
  import { recordingResult } from '../review/wording';
  import Button from '../widgets/Button.svelte';
  import Field from '../widgets/Field.svelte';
  import Page from '../widgets/Page.svelte';
  import { findLesson } from './lessons';

  let { id }: { id: string } = $props();

  function swap({ group, players }: SessionHead): void {
    go({ screen: 'student', group, swapped: { white: players.black, black: players.white } });
  }
</script>

{#await orGoHome(call('review.open', { id })) then recording}
  {const { head } = $derived(recording)}
  {#await findLesson(head.group) then lesson}
    <Page
      title={recordingResult(recording)}
      lead={head.lesson?.prediction === undefined
        ? undefined
        : t('student.predicted', { chance: percent(head.lesson.prediction / 100) })}
      back={() => go({ screen: 'play', id })}
    >
      <Outcome {recording} />
      <div class="card">
        <Field label={lesson?.question ?? t('lesson.defaultQuestion')} hint={t('review.notesHint')}>
          <textarea
            rows="7"
            maxlength={REFLECTION_LENGTH}
            value={head.lesson?.reflection ?? ''}
            oninput={(event) =>
              call('lessons.reflect', { id, reflection: event.currentTarget.value })}></textarea>
        </Field>
      </div>
      {#snippet actions()}
        {#if !head.players.black.level}<Button
            label={t('student.swap')}
            onclick={() => swap(head)}
          />{/if}
        <Button
          kind="primary"
          label={t('student.done')}
          onclick={() => go({ screen: 'student', group: head.group })}
        />
      {/snippet}
    </Page>
  {/await}
{/await}

<style>
  .card :global(label > span) {
    margin-bottom: 0.5rem;
    font: 500 1.5rem / 1.2 var(--serif);
  }
</style>
