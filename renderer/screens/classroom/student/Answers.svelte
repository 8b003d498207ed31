<script lang="ts">
  import { isOfChoices } from '../../../../engine/classroom/lesson';
  import { MOST_LIVES, type Student } from '../../../../engine/classroom/team';
  import { isLife } from '../../../../engine/games/lives';
  import { call, type Output } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { notify } from '../../../base/notices.svelte';
  import { pairNews } from '../../../base/pair.svelte';
  import { whoLived } from '../../../games/citizens/account-wording';
  import AccountOf from '../../../games/citizens/AccountOf.svelte';
  import { presenterOf } from '../../../table/presenter';
  import { readersSide } from '../../../table/reader';
  import Button from '../../../ui/widgets/Button.svelte';
  import Dialog from '../../../ui/widgets/Dialog.svelte';
  import RangeBars from '../../choices/RangeBars.svelte';
  import { followRanges } from '../../choices/ranges.svelte';
  import { recordingResult } from '../../history/review/wording';
  import type { StepProps } from './desk.svelte';
  import TeamPage from './TeamPage.svelte';
  import Turns from './Turns.svelte';

  interface Props extends StepProps {
    lives: { id: string }[];
    onback?: () => void;
  }

  let { desk, lesson, team, lives, onback }: Props = $props();
  let turn = $state(0);
  let asking = $state(false);
  let recording = $state.raw<Output<'team.recording'>>();

  const id = $derived(lives.at(-1)?.id);
  $effect(() => {
    if (id) void call('team.recording', id).then((found) => (recording = found));
  });
  const followed = followRanges(() => (isOfChoices(lesson) ? id : undefined));
  const title = $derived(
    recording ? recordingResult(recording, readersSide(recording.head)) : t('team.answer'),
  );

  const questions = $derived(lesson.questions.filter(({ when }) => when === 'after'));
  const isDone = ({ answers }: Student): boolean =>
    questions.every((question) => answers[question.id]?.trim());
  const following = $derived(
    team.students.findIndex((student, place) => place > turn && !isDone(student)),
  );
  const unfinished = $derived(team.students.filter((student) => !isDone(student)).length);

  async function handIn(): Promise<void> {
    await desk.leave(true);
    notify({ text: t('team.handedIn') });
  }
</script>

<TeamPage {desk} {team} {onback} {title}>
  <div class={['columns', { alone: !id }]}>
    {#if id}
      <div class="card outcome">
        {#if isOfChoices(lesson)}
          <h2>{t('ranges.title')}</h2>
          {#if followed.ranges}<RangeBars ranges={followed.ranges} />{/if}
        {:else if recording}
          {const { head, story } = $derived(recording)}
          {#if isLife(story)}
            <AccountOf source={{ id }} scenario={story.scenario} who={whoLived(head.players)} />
          {:else}
            {const { Outcome } = $derived(presenterOf(story))}
            <Outcome {story} {head} />
          {/if}
        {/if}
      </div>
    {/if}
    <Turns {desk} {lesson} {team} when="after" {isDone} bind:turn>
      {#snippet children({ prediction })}
        {#if prediction !== undefined}
          <p>{t(`team.predicted.${lesson.kind}`, { count: prediction })}</p>
        {/if}
      {/snippet}
    </Turns>
  </div>
  {#snippet actions()}
    {#if id && !lesson.opponent && lives.length < MOST_LIVES && pairNews().pair?.other.connection !== 'none'}
      <Button label={t('team.swap')} onclick={() => desk.begin()} />
    {/if}
    {#if following >= 0}
      <Button kind="primary" label={t('team.nextStudent')} onclick={() => (turn = following)} />
    {:else}
      <Button
        kind="primary"
        label={t('team.handIn')}
        onclick={() => (unfinished > 0 ? (asking = true) : handIn())}
      />
    {/if}
  {/snippet}
</TeamPage>

{#if asking}
  <Dialog
    title={t('team.unanswered', { count: unfinished })}
    confirm={{ label: t('team.handInAnyway'), run: handIn }}
    onclose={() => (asking = false)}
  >
    <p>{t('team.unansweredHint', { code: team.code })}</p>
  </Dialog>
{/if}

<style>
  .columns {
    --column: 32rem;
    margin-block: auto;
  }

  .alone {
    width: min(100%, 48rem);
    margin: auto;
  }

  .outcome {
    display: grid;
    align-content: center;
  }

  /* The team has just seen its outcome, and must not go on without seeing the questions. */
  @container screen (width < 40rem) or (height < 36rem) {
    .outcome {
      order: 1;
    }
  }
</style>
