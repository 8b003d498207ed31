<script lang="ts">
  import { FULL_ARMY, headcount, muster } from '../../../../engine/chess/army';
  import { KINDS } from '../../../../engine/chess/pieces';
  import { deployed, diceCanEnd } from '../../../../engine/citizens/entered-round';
  import type { Scenario } from '../../../../engine/citizens/scenario';
  import type { Round } from '../../../../engine/citizens/story';
  import { wordReason } from '../../../../engine/core/errors';
  import type { RoundEnd, RoundEvent } from '../../../../engine/core/events';
  import { t } from '../../../base/messages';
  import Button from '../../../ui/widgets/Button.svelte';
  import Choice from '../../../ui/widgets/Choice.svelte';
  import Page from '../../../ui/widgets/Page.svelte';
  import { armyInWords } from '../wording';
  import CountRow from './CountRow.svelte';
  import { eventOf, preview, withEnding, type Entry } from './entry';

  interface Props {
    scenario: Scenario;
    round: Round;
    /** Whose table it is. */
    lead: string;
    entry: Entry;
    onsave: (event: RoundEvent) => void;
    onback: () => void;
  }

  let { scenario, round, lead, entry = $bindable(), onsave, onback }: Props = $props();

  const start = $derived(deployed(round.ledger));
  const armed = $derived(headcount(start) > 0);
  const groups = $derived<[RoundEvent['winner'], RoundEnd[]][]>([
    [
      'entropy',
      ['checkmate', 'no-move', ...(diceCanEnd(scenario, round) ? ['dice' as const] : [])],
    ],
    ['xin', armed ? ['checkmate', 'no-move'] : ['no-move']],
    [null, ['agreement', 'repetition', 'fifty-moves', 'bare-kings']],
  ]);
  const event = $derived(eventOf(entry, armed));
  const { story, objection } = $derived(event ? preview(scenario, round, event) : {});

  const outlook = $derived.by(() => {
    if (objection) return wordReason(objection, t);
    if (!story) return t(entry.ending ? 'referee.left' : 'referee.sayHow');
    if (story.status !== 'playing') return t(`summary.${story.status}`, { round: round.number });
    const { army } = story.pending ?? story.rounds[story.rounds.length - 1].ledger;
    const values = { round: round.number + 1, army: armyInWords(army) };
    return t(story.pending ? 'referee.previewPending' : 'referee.preview', values);
  });

  let left: HTMLElement;

  /** On a phone the second question is out of sight. */
  function showLeft(): void {
    left.scrollIntoView({ block: 'nearest' });
    left.querySelector<HTMLElement>('.row button')?.focus();
  }
</script>

<Page title={t('referee.howEnded', { round: round.number })} {lead} back={onback}>
  <div class="card endings">
    {#each groups as [winner, ends] (winner)}
      <div class={winner} style:flex-grow={ends.length}>
        <Choice
          label={t('referee.winner', { winner: winner ?? 'none' })}
          options={ends.map((end) => ({ value: end, label: t(`referee.end.${end}`) }))}
          bind:value={
            () => (entry.ending?.winner === winner ? entry.ending.end : null),
            (end) => end && (entry = withEnding(entry, { end, winner }))
          }
        />
      </div>
    {/each}
  </div>
  <div class="columns">
    <section class="card stack" aria-labelledby="captured">
      <header><h2 id="captured">{t('referee.captured')}</h2></header>
      {#each KINDS as kind (kind)}
        <CountRow
          {kind}
          side="black"
          began={FULL_ARMY[kind]}
          pawns={FULL_ARMY.pawn}
          bind:value={entry.captured[kind]}
        />
      {/each}
    </section>
    <section class="card stack" aria-labelledby="left" bind:this={left}>
      <header>
        <h2 id="left">{t('referee.left')}</h2>
      </header>
      {#each KINDS.filter((kind) => start[kind] > 0 || start.pawn > 0) as kind (kind)}
        <CountRow
          {kind}
          side="white"
          began={start[kind]}
          pawns={start.pawn}
          bind:value={
            () => entry.survivors?.[kind] ?? null,
            (count) => (entry.survivors = muster({ ...entry.survivors, [kind]: count }))
          }
        />
      {:else}
        <p class="quiet">{t('referee.loneKing')}</p>
      {/each}
      {#if armed}
        <div class="row">
          <Button label={t('referee.noneLeft')} onclick={() => (entry.survivors = muster())} />
          <Button label={t('referee.allLeft')} onclick={() => (entry.survivors = { ...start })} />
        </div>
      {/if}
    </section>
  </div>
  <p class="quiet">{t(entry.ending ? 'referee.promotion' : 'referee.endsMean')}</p>
  {#snippet actions()}
    <div class="verdict">
      <p class={{ objection }} role="status">{outlook}</p>
      {#if entry.ending && !event}
        <Button label={t('referee.count')} onclick={showLeft} />
      {:else}
        <Button
          kind="primary"
          label={t('referee.save')}
          disabled={!story}
          onclick={() => event && onsave(event)}
        />
      {/if}
    </div>
  {/snippet}
</Page>

<style>
  .endings {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 1.6rem;
  }

  .endings :global(legend) {
    color: var(--side, inherit);
    font: 600 1.3rem var(--serif);
  }

  .xin {
    --side: var(--xin);
  }

  .entropy {
    --side: var(--entropy);
  }

  .card {
    padding: 0.9rem 1.1rem;
  }

  .columns {
    --column: 33rem;
  }

  section {
    --gap: 0.35rem;
  }

  header {
    display: flex;
    align-items: center;
    min-height: var(--target);
  }

  .row {
    margin-block-start: 0.3rem;
  }

  .verdict {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0.4rem 1rem;
  }

  .verdict p {
    flex: 1 1 12rem;
    min-width: 12rem;
    font-weight: 650;
    text-align: end;
  }

  .objection {
    color: var(--xin);
  }
</style>
