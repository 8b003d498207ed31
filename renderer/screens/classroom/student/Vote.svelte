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
  const name = $props.id();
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
        <fieldset>
          <legend>{t('vote.which')}</legend>
          <div class="columns">
            {#each VOTES as vote (vote)}
              {const Icon = $derived(ICONS[vote])}
              <label class="card">
                <input
                  type="radio"
                  {name}
                  checked={student[field] === vote}
                  onchange={() => desk.vote({ student: student.id, [field]: vote })}
                />
                <strong><Icon />{t(`vote.${vote}`)}</strong>
                <span>{t(`vote.${vote}.gives`, VOTE_TERMS)}</span>
                {#if vote !== 'none'}<span>{t('vote.tax', VOTE_TERMS)}</span>{/if}
              </label>
            {/each}
          </div>
        </fieldset>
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

  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  .ballot :global(fieldset legend) {
    margin-bottom: 0.4rem;
    padding: 0;
    font: 400 1.3rem / 1.35 var(--serif);
  }

  .columns {
    --column: 15rem;
  }

  label {
    position: relative;
    display: grid;
    align-content: start;
    gap: 0.5rem;
    font-size: 1.1rem;
  }

  strong {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    font: 600 1.6rem / 1.2 var(--serif);
  }

  label:has(:checked) {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--card);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  @media (forced-colors: active) {
    label:has(:checked) {
      background: Highlight;
      color: HighlightText;
      forced-color-adjust: none;
    }
  }

  @container screen (width < 40rem) or (height < 36rem) {
    .columns {
      --column: 13rem;
      gap: 0.6rem;
    }
    label {
      gap: 0.2rem;
      font-size: 1rem;
    }
    strong {
      font-size: 1.25rem;
    }
  }
</style>
