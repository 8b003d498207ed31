<!-- A life that is played at a real board: set up, play, enter the end, and so on. -->
<script lang="ts">
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import { untrack } from 'svelte';
  import type { Side } from '../../../../engine/chess/pieces';
  import { phases } from '../../../../engine/citizens/phases';
  import type { CitizensStory } from '../../../../engine/citizens/story';
  import { teamIdOf, teamLabel } from '../../../../engine/classroom/team';
  import type { RoundEvent } from '../../../../engine/core/events';
  import { call } from '../../../base/api';
  import { isolated, scenarioName, t } from '../../../base/messages';
  import { go, goHome } from '../../../base/router.svelte';
  import { forgetVisitor } from '../../../base/settings.svelte';
  import CorrectButton from '../../../table/CorrectButton.svelte';
  import EndActions from '../../../table/EndActions.svelte';
  import { sideName } from '../../../table/names';
  import type { Table } from '../../../table/table.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import Dialog from '../../../ui/widgets/Dialog.svelte';
  import Page from '../../../ui/widgets/Page.svelte';
  import CitizensRules from '../CitizensRules.svelte';
  import CoinFlip from '../CoinFlip.svelte';
  import LedgerTable from '../LedgerTable.svelte';
  import LifeLine from '../LifeLine.svelte';
  import LifeSummary from '../LifeSummary.svelte';
  import { meansInWords } from '../offer-cards';
  import OfferCards from '../OfferCards.svelte';
  import OwnCoin from '../OwnCoin.svelte';
  import PhaseNote from '../PhaseNote.svelte';
  import { endSentence } from '../wording';
  import { entryOf, withdrawn } from './entry';
  import RoundEntry from './RoundEntry.svelte';
  import SetUp from './SetUp.svelte';

  let { table, story }: { table: Table; story: CitizensStory } = $props();

  const { head, awaiting, at } = $derived(table.view);
  const { scenario, rounds, pending } = $derived(story);
  const round = $derived(rounds[rounds.length - 1]);
  const team = $derived(teamIdOf(head.id));
  // Every question here names Xin or Entropy, so the players are told who is which.
  const sides = $derived(t('versus', { white: playedBy('white'), black: playedBy('black') }));
  const lead = $derived(
    [team ? teamLabel({ id: team }) : scenarioName(scenario), sides].join(' · '),
  );

  function playedBy(side: Side): string {
    const { name } = head.players[side];
    return name ? `${sideName(head, side)} (${isolated(name)})` : sideName(head, side);
  }

  // Nothing is staged here, so the table is kept at its latest frame.
  untrack(() => table).handOver();
  function catchUp(): void {
    while (table.betweenRounds) table.proceed();
  }
  $effect(catchUp);

  const { id } = untrack(() => head);
  const mistaken = untrack(() => (round.end ? undefined : withdrawn.get(id)));
  withdrawn.delete(id);
  const again = mistaken?.number === untrack(() => round.number);
  let entry = $state(entryOf(again ? mistaken : undefined));
  let entering = $state(again);
  let saved = $state(false);
  let reading = $state(false);
  let finishing = $state<'asked' | 'playing' | null>(null);

  /** Whether other tables use this machine too. */
  let shared = $state(false);
  $effect(() => {
    if (team)
      void call('team.desk').then((desk) => (shared = !!desk.tables && desk.team?.id === team));
  });

  async function save(event: RoundEvent): Promise<void> {
    await table.act({ type: 'enter', event });
    [entering, saved, entry] = [false, true, entryOf()];
  }

  /** For when the bell goes. If it is cut short, the life is opened again as it then stands. */
  async function finish(): Promise<void> {
    finishing = 'playing';
    try {
      for (let before = -1; table.view.awaiting && table.view.at > before;) {
        before = table.view.at;
        catchUp();
        await table.act({ type: 'computer', steps: 50 });
      }
    } catch (error) {
      go({ screen: 'play', id });
      throw error;
    }
    finishing = null;
  }

  function remember(): void {
    const last = rounds.findLast(({ entered }) => entered);
    if (last) withdrawn.set(id, last);
  }

  async function makeWay(): Promise<void> {
    await call('team.leave', { finished: false });
    go({ screen: 'student' });
    await forgetVisitor();
  }

  const title = $derived.by(() => {
    if (story.status !== 'playing') return t(`summary.${story.status}`, { round: round.number });
    return t(round.end ? 'ledger.ended' : 'referee.title', { round: round.number });
  });
</script>

{#snippet toTables()}
  <Button
    kind={saved && awaiting && !round.end ? 'primary' : 'plain'}
    icon={LayoutGrid}
    label={t('referee.allTables')}
    onclick={makeWay}
  />
{/snippet}

{#if finishing === 'playing'}
  <Page title={t('referee.finishing')} {lead} back={() => go({ screen: 'play', id })}>
    <LifeLine {scenario} ended={rounds.slice(0, -1)} current={round.number} />
  </Page>
{:else if entering && !round.end}
  <RoundEntry
    {scenario}
    {round}
    {lead}
    bind:entry
    onsave={save}
    onback={() => (entering = false)}
  />
{:else}
  {#key at}
    <Page
      {title}
      {lead}
      back={() => (team ? go({ screen: 'student', session: id }) : goHome())}
      exit={shared ? toTables : undefined}
    >
      <LifeLine
        {scenario}
        ended={rounds.filter(({ end }) => end)}
        current={round.number + Number(!!pending)}
      />
      {#if !round.end}
        <SetUp {story} {round} thrown={saved}>
          <Button label={t('summary.rules')} onclick={() => (reading = true)} />
          <Button label={t('play.finish.citizens')} onclick={() => (finishing = 'asked')} />
        </SetUp>
      {:else}
        <div class="card stack between">
          <h2>{endSentence(round)}</h2>
          {#if !pending}
            <LifeSummary {story} {head} />
          {:else if awaiting === 'choice'}
            {#if pending.coin}<CoinFlip ledger={pending} spin={0} />{/if}
            <p class="lead">{meansInWords(pending)}</p>
            <OfferCards
              atBoard
              {scenario}
              ledger={pending}
              onchoose={(offer) => table.act({ type: 'choice', offer })}
            />
          {:else}
            {#each phases(scenario).filter(({ kind }) => kind === 'coin') as phase, index (index)}<PhaseNote
                {phase}
                {scenario}
              />{/each}
            <CoinFlip ledger={pending} spin={0} />
            <div class="row">
              <OwnCoin {table} />
            </div>
            <LedgerTable {scenario} ledger={pending} round={round.number + 1} undecided />
          {/if}
        </div>
      {/if}
      {#snippet actions()}
        <CorrectButton {table} oncorrect={remember} />
        {#if !awaiting}
          <EndActions {head} />
        {:else if !round.end}
          <Button
            kind={shared && saved ? 'plain' : 'primary'}
            label={t('referee.enter', { round: round.number })}
            onclick={() => (entering = true)}
          />
        {/if}
      {/snippet}
    </Page>
  {/key}
{/if}

{#if finishing === 'asked'}
  <Dialog
    title={t('play.finish.citizens')}
    confirm={{ label: t('play.finish.citizens'), run: finish }}
    onclose={() => finishing === 'asked' && (finishing = null)}
  >
    <p>{t('referee.finishNote')}</p>
  </Dialog>
{/if}
{#if reading}
  <Dialog wide title={t('summary.rules')} onclose={() => (reading = false)}>
    <CitizensRules {scenario} />
  </Dialog>
{/if}

<style>
  .between {
    width: min(100%, 46rem);
    margin-inline: auto;
  }
</style>
