<script lang="ts">
  import { untrack } from 'svelte';
  import type { Lesson } from '../../../../engine/classroom/lesson';
  import {
    COMMENT_LENGTH,
    MOST_POINTS,
    RUBRIC,
    textDigest,
    type MarkedStudent,
    type Marks,
  } from '../../../../engine/classroom/marks';
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import Choice from '../../../ui/widgets/Choice.svelte';
  import Field from '../../../ui/widgets/Field.svelte';
  import { teamName } from '../debrief/wording';
  import { focusNext } from './marking-focus';

  interface Props {
    lesson: Lesson;
    marked: MarkedStudent;
    onchange: (marks: Marks) => void;
  }
  let { lesson, marked, onchange }: Props = $props();

  const { team, student, answers, mark } = $derived(marked);
  const name = $derived(student.name || t('debrief.anonymous'));
  const options = $derived(
    RUBRIC.map((value) => ({ value, label: `${value} ${t(`marks.level.${value}`)}` })),
  );
  const id = $props.id();
  let card: HTMLElement;

  async function change(part: Partial<Pick<Marks, 'answers' | 'comment'>>): Promise<void> {
    const whose = { lesson: lesson.id, team: team.id, student: student.id };
    onchange(await call('marks.change', { ...whose, ...part }));
  }

  function give({ question, text }: (typeof answers)[number], points: number): void {
    void change({ answers: { [question]: { points, of: textDigest(text) } } });
  }

  /** By the key's place, since on some keyboards a digit needs Shift. */
  function onkey(event: KeyboardEvent, answer: (typeof answers)[number]): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const points = RUBRIC.find((each) => [`Digit${each}`, `Numpad${each}`].includes(event.code));
    if (points !== undefined) {
      give(answer, points);
      focusNext(event.currentTarget as Element);
    } else if (event.key === 'Enter') card.querySelector<HTMLElement>('.comment input')?.focus();
    else return;
    event.preventDefault();
  }
</script>

<section class="card stack" aria-label={name} bind:this={card} data-rapid>
  <header>
    <h2><bdi>{name}</bdi></h2>
    <span class="quiet">
      {teamName(team)} · {t(team.finished ? 'room.step.done' : 'kiosk.unfinished')}
    </span>
    {#if mark !== undefined}
      <strong>{t('marks.total', { mark, most: MOST_POINTS * answers.length })}</strong>
    {/if}
  </header>
  {#each answers as answer, place (answer.question)}
    {const asked = $derived(
      lesson.questions.find((each) => each.id === answer.question)?.text ||
        t('lesson.unknownQuestion'),
    )}
    <!-- svelte-ignore a11y_no_noninteractive_element_interactions (it hears its radio buttons' keys) -->
    <div
      class="answer"
      role="group"
      aria-labelledby="{id}-{place}"
      data-marked={answer.text ? answer.points !== undefined : undefined}
      onkeydown={(event) => onkey(event, answer)}
    >
      <div id="{id}-{place}">
        <p class="quiet"><bdi>{asked}</bdi></p>
        <p class="text"><bdi>{answer.text || t('marks.noAnswer')}</bdi></p>
        {#if answer.rewritten}<p class="rewritten">{t('marks.rewritten')}</p>{/if}
      </div>
      {#if answer.text}
        <Choice
          hideLabel
          label={t('marks.rubric')}
          {options}
          bind:value={() => answer.points ?? -1, (points) => give(answer, points)}
        />
      {/if}
    </div>
  {/each}
  <div class="comment">
    <Field label={t('marks.comment')}>
      <!-- What is stored lags behind what is typed, so it is read only once. -->
      <input
        autocomplete="off"
        maxlength={COMMENT_LENGTH}
        value={untrack(() => marked.comment)}
        oninput={({ currentTarget }) => change({ comment: currentTarget.value })}
        onkeydown={({ key, isComposing }) => key === 'Enter' && !isComposing && focusNext(card)}
      />
    </Field>
  </div>
</section>

<style>
  section {
    --gap: 0.4rem;
  }

  header,
  .answer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem 1rem;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 1.3rem;
  }

  header strong {
    margin-inline-start: auto;
  }

  .answer {
    margin-inline: -0.6rem;
    padding: 0.4rem 0.6rem;
    border-radius: 0.4rem;
  }

  .answer:focus-within {
    background: var(--wash);
  }

  .answer > div:first-child {
    flex: 1 1 20rem;
  }

  .text {
    white-space: pre-line;
  }

  .rewritten {
    color: var(--xin);
    font-weight: 700;
  }
</style>
