<!-- Shows the step that the stored work has reached, so a team always comes back to where it was. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { hasVote, startsOf } from '../../../../engine/classroom/lesson';
  import { call, listen } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { pairNews } from '../../../base/pair.svelte';
  import { mode } from '../../../base/settings.svelte';
  import Dialog from '../../../ui/widgets/Dialog.svelte';
  import Answers from './Answers.svelte';
  import AwaitPartner from './AwaitPartner.svelte';
  import CarryOn from './CarryOn.svelte';
  import Choose from './Choose.svelte';
  import Code from './Code.svelte';
  import { Desk } from './desk.svelte';
  import Door from './Door.svelte';
  import Predict from './Predict.svelte';
  import Vote from './Vote.svelte';

  /** On a machine that is not locked: the `lesson` to work on, or the `session` of a team. */
  let { lesson: chosen, session }: { lesson?: string; session?: string } = $props();

  const desk = new Desk();
  /** Whether the team has stepped back to its choice, or on from its society. */
  let choosing = $state(false);
  let watched = $state(false);
  /** Whether it has gone on from its second vote. */
  let votedAgain = $state(false);
  /** A new team at a kiosk is told its code before it can need it. */
  let newcomers = $state(false);

  onMount(async () => {
    if (!mode.classroom) await call('kiosk.seat', { lesson: chosen, session });
    await desk.read();
  });

  // A lesson comes from the class folder only while no team is at work.
  $effect(() => listen('folder', () => desk.now?.team || void desk.read()));
  $effect(() => listen('stale', () => void desk.read()));
  $effect(() => listen('erased', ({ dismissed }) => dismissed && void desk.read()));

  const { pair } = $derived(pairNews());
  const stage = $derived(pair?.stage);
  $effect(() => void (stage && desk.read()));

  // Large, and for one kind of lesson each. They arrive while the team is at its earlier steps.
  let Design = $state<typeof import('./Design.svelte').default>();
  let Watch = $state<typeof import('./Watch.svelte').default>();
  const kind = $derived(desk.now?.lesson?.kind);
  $effect(() => {
    if (kind === 'budget') void import('./Design.svelte').then((found) => (Design = found.default));
    if (kind === 'society') void import('./Watch.svelte').then((found) => (Watch = found.default));
  });

  const teamId = $derived(desk.now?.team?.id);
  $effect.pre(() => {
    void teamId;
    choosing = watched = false;
    votedAgain = untrack(() => !!desk.now?.team?.students.every(({ voteAfter }) => voteAfter));
  });
</script>

{#if desk.now}
  {const { lesson, team, lives } = $derived(desk.now)}
  {#if !lesson || !team}
    <Door {desk} {lesson} onformed={() => (newcomers = mode.classroom)} />
  {:else}
    <!-- On one of two devices, each student sees only their own part. -->
    {const students = $derived(pair ? [team.students[pair.place]] : team.students)}
    {const step = $derived({ desk, lesson, team: { ...team, students } })}
    {const unvoted = $derived(
      hasVote(lesson) && team.students.some(({ voteBefore }) => !voteBefore),
    )}
    {const society = $derived(lesson.kind === 'society')}
    {#if team.begun}
      {#if society && !watched}
        <Watch {...step} onnext={() => (watched = true)} />
      {:else if !society && !lives.at(-1)?.over}
        <CarryOn {...step} />
      {:else if hasVote(lesson) && !votedAgain}
        <Vote {...step} again onnext={() => (votedAgain = true)} />
      {:else}
        <Answers
          {...step}
          {lives}
          onback={society || hasVote(lesson) ? () => (watched = votedAgain = false) : undefined}
        />
      {/if}
    {:else if pair && (pair.proposal?.mine || (choosing && unvoted))}
      <AwaitPartner {...step} name={pair.other.name} onback={() => (choosing = false)} />
    {:else if hasVote(lesson) && !team.setup && !choosing}
      <Vote {...step} onnext={() => (lesson.byLot ? desk.drawLot() : (choosing = true))} />
    {:else if lesson.kind === 'budget'}
      {#if team.setup}<Design {...step} />{:else}<Predict {...step} />{/if}
    {:else if choosing || (society ? team.tax === undefined : !team.setup)}
      <Choose {...step} onnext={() => (choosing = false)} />
    {:else}
      {const chose = $derived(society || (!lesson.byLot && startsOf(lesson).length > 1))}
      <Predict {...step} onback={chose ? () => (choosing = true) : undefined} />
    {/if}
    {#if newcomers}
      <Dialog
        title={t('team.codeTitle')}
        closeLabel={t('team.leaveConfirm')}
        onclose={() => (newcomers = false)}
      >
        <p>{t(mode.device ? 'device.codeHint' : 'team.codeHint')}</p>
        <Code {team} />
      </Dialog>
    {/if}
  {/if}
{/if}
