<!-- One student's part at a time, so that each answers for themselves. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Student } from '../../../../engine/classroom/team';
  import { REFLECTION_LENGTH } from '../../../../engine/games/session';
  import { t } from '../../../base/messages';
  import Choice from '../../../ui/widgets/Choice.svelte';
  import Field from '../../../ui/widgets/Field.svelte';
  import type { StepProps } from './desk.svelte';
  import { nameOf } from './wording';

  interface Props extends StepProps {
    /** Which of the lesson's questions are asked, if any. */
    when?: 'before' | 'after';
    turn: number;
    isDone: (student: Student) => boolean;
    /** Above the questions. */
    children: Snippet<[Student]>;
  }

  let { desk, lesson, team, when, turn = $bindable(), isDone, children }: Props = $props();
  const student = $derived(team.students[turn]);
  const id = $derived(student.id);
</script>

<section class="card stack" aria-label={nameOf(team, turn)}>
  {#if team.students.length > 1}
    <Choice
      label={t('team.whose')}
      bind:value={turn}
      options={team.students.map((each, value) => ({
        value,
        label: isDone(each) ? `${nameOf(team, value)} ✓` : nameOf(team, value),
      }))}
    />
  {/if}
  {#key id}
    {@render children(student)}
    {#each lesson.questions.filter((each) => each.when === when) as question (question.id)}
      <Field label={desk.words(question.text)}>
        <!-- What is stored lags behind what is typed, so it is read only once. -->
        <textarea
          rows={when === 'before' ? 2 : 4}
          autocomplete="off"
          maxlength={REFLECTION_LENGTH}
          value={untrack(() => student.answers[question.id] ?? '')}
          oninput={({ currentTarget }) =>
            desk.say({ student: id, question: question.id, text: currentTarget.value })}></textarea>
      </Field>
    {/each}
  {/key}
</section>

<style>
  section {
    overflow-wrap: anywhere;
  }

  section :global(.field label > span) {
    font: 400 1.3rem / 1.35 var(--serif);
  }

  @container screen (width < 40rem) or (height < 36rem) {
    section :global(.field label > span) {
      font-size: 1.1rem;
    }
  }
</style>
