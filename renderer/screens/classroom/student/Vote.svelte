<!-- Each student's vote before the lot or, `again`, their rating and vote after living. -->
<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Coins from '@lucide/svelte/icons/coins';
  import LifeBuoy from '@lucide/svelte/icons/life-buoy';
  import { untrack } from 'svelte';
  import type { Student } from '../../../../engine/classroom/team';
  import { RATINGS, VOTE_TERMS, VOTES } from '../../../../engine/classroom/vote';
  import { t } from '../../../base/messages';
  import Button from '../../../ui/widgets/Button.svelte';
  import Choice from '../../../ui/widgets/Choice.svelte';
  import type { StepProps } from './desk.svelte';
  import TeamPage from './TeamPage.svelte';
  import Turns from './Turns.svelte';

  interface Props extends StepProps {
    again?: boolean;
    onnext: () => void;
  }

  let { desk, lesson, team, again = false, onnext }: Props = $props();

  const ICONS = { dividend: Coins, floor: LifeBuoy, none: Ban };
  const field = $derived(again ? 'voteAfter' : 'voteBefore');
  const isDone = (student: Student): boolean => !!student[field] && (!again || !!student.fairness);

  let turn = $state(untrack(() => Math.max(0, team.students.map(isDone).indexOf(false))));
  // Someone may have left since the life began, so the second vote does not go back for them.
  const following = $derived(
    team.students.findIndex(
      (each, place) => (again ? place > turn : place !== turn) && !isDone(each),
    ),
  );
  const answered = $derived(isDone(team.students[turn]));
  const last = $derived(again ? 'team.answer' : lesson.byLot ? 'vote.draw' : 'next');

  function proceed(): void {
    if (following < 0) onnext();
    else turn = following;
  }
</script>

<TeamPage
  {desk}
  {team}
  title={t(again ? 'vote.againTitle' : 'vote.title')}
  lead={t(again ? 'vote.againLead' : 'vote.lead')}
>
  <div class="ballot">
    <Turns {desk} {lesson} {team} {isDone} bind:turn>
      {#snippet children(student)}
        {#if again}
          <Choice
            label={t('vote.howFair')}
            options={RATINGS.map((value) => ({ value, label: t(`vote.fair.${value}`) }))}
            bind:value={
              () => student.fairness, (fairness) => desk.vote({ student: student.id, fairness })
            }
          />
        {/if}
        <Choice
          label={t('vote.which')}
          options={VOTES.map((value) => ({ value, label: t(`vote.${value}`) }))}
          bind:value={
            () => student[field], (vote) => desk.vote({ student: student.id, [field]: vote })
          }
        >
          {#snippet card({ value: vote = 'none', label })}
            {const Icon = $derived(ICONS[vote])}
            <strong><Icon />{label}</strong>
            <span>{t(`vote.${vote}.gives`, VOTE_TERMS)}</span>
            {#if vote !== 'none'}<span>{t('vote.tax', VOTE_TERMS)}</span>{/if}
          {/snippet}
        </Choice>
        {#if !again}<p class="quiet">{t('vote.later')}</p>{/if}
      {/snippet}
    </Turns>
  </div>
  {#snippet actions()}
    {#if again && !answered}<Button label={t('vote.skip')} onclick={proceed} />{/if}
    <Button
      kind="primary"
      label={t(following < 0 ? last : 'team.nextStudent')}
      disabled={!answered}
      onclick={proceed}
    />
  {/snippet}
</TeamPage>

<style>
  .ballot {
    width: min(100%, 72rem);
    margin: auto;
  }

  .ballot :global(fieldset legend) {
    margin-bottom: 0.4rem;
    font: 400 1.3rem / 1.35 var(--serif);
  }

  strong {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    font: 600 1.45em / 1.2 var(--serif);
  }
</style>
