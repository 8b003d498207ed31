<script lang="ts">
  import { wealth } from '../../../engine/chess/army';
  import { entriesOf, piecesOf, type Ledger } from '../../../engine/citizens/rules/entries';
  import type { CitizensFrame, CitizensStory } from '../../../engine/citizens/story';
  import { t } from '../../base/messages';
  import Diagram from '../../ui/board/Diagram.svelte';
  import LedgerTable from './LedgerTable.svelte';
  import { armyInWords, endSentence, enteredSentence } from './wording';

  let { story, frames }: { story: CitizensStory; frames: CitizensFrame[] } = $props();

  /** Rounds at each end of a life that get their boards. Each piece is a drawing, and thousands take a gigabyte. */
  const DRAWN = 10;

  /** More lines of grants than this would not fit beside a round's boards. */
  const MOST_GRANTS = 6;

  function abridged(ledger: Ledger): Ledger {
    const grants = entriesOf(ledger, 'granted');
    if (grants.length <= MOST_GRANTS) return ledger;
    const label = t('print.grants', { count: grants.length });
    const all = { ...grants[0], label, pieces: piecesOf(ledger, 'granted') };
    const entries = ledger.entries.toSpliced(ledger.entries.indexOf(grants[0]), grants.length, all);
    return { ...ledger, entries };
  }
</script>

<p class="quiet">{t('summary.unit')}</p>
{#each story.rounds as round (round.number)}
  {const title = $derived(t('roundNumber', { round: round.number }))}
  {#if round.number > DRAWN && round.number <= story.rounds.length - DRAWN}
    <p class="brief">
      <strong>{title} · {endSentence(round)}</strong><br />
      {t('ledger.army')} · {armyInWords(round.ledger.army)} · {t('wealth')}
      {wealth(round.ledger.army)}
    </p>
  {:else}
    <section>
      <h3>{title}{round.end ? ` · ${endSentence(round)}` : ''}</h3>
      <Diagram fen={round.start} label={title} />
      {#if round.entered}<p>{enteredSentence(round)}</p>{:else}
        <Diagram
          fen={frames.findLast((frame) => frame.round === round.number)?.fen ?? round.start}
          label={endSentence(round)}
        />{/if}
      <div>
        <LedgerTable
          scenario={story.scenario}
          ledger={abridged(round.ledger)}
          round={round.number}
        />
      </div>
    </section>
  {/if}
{/each}

<style>
  section {
    display: grid;
    grid-template-columns: 12rem 12rem 1fr;
    align-items: start;
    gap: 0.7rem 1rem;
    padding: 0.2rem;
  }

  .brief {
    break-inside: avoid;
  }

  h3 {
    grid-column: 1 / -1;
    font-size: 1.1rem;
  }
</style>
