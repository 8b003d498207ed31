<!-- Where the pieces go, what to fetch or put away, and which rules are in force. -->
<script lang="ts">
  import { read } from '@lichess-org/chessground/fen';
  import type { Snippet } from 'svelte';
  import { FULL_ARMY, headcount, lacking, type Army } from '../../../../engine/chess/army';
  import { deployed } from '../../../../engine/citizens/entered-round';
  import { appliesIn, phases } from '../../../../engine/citizens/phases';
  import { diceIn } from '../../../../engine/citizens/rules/dice';
  import type { CitizensStory, Round } from '../../../../engine/citizens/story';
  import { list, t } from '../../../base/messages';
  import Diagram from '../../../ui/board/Diagram.svelte';
  import { PACE } from '../../../table/staging';
  import Coin from '../../../ui/widgets/Coin.svelte';
  import LedgerTable from '../LedgerTable.svelte';
  import PhaseNote from '../PhaseNote.svelte';
  import { phaseName } from '../phases';
  import { armyInWords, coinSentence } from '../wording';
  import SpareDice from './SpareDice.svelte';

  interface Props {
    story: CitizensStory;
    round: Round;
    /** Whether any coin was thrown just now, and so has yet to be seen landing. */
    thrown: boolean;
    /** Buttons. */
    children: Snippet;
  }

  let { story, round, thrown, children }: Props = $props();

  const { scenario } = $derived(story);
  const { ledger, number } = $derived(round);
  const { skill } = $derived(ledger.lasting);
  const army = $derived(deployed(ledger));
  const left = $derived(story.rounds[number - 2]?.survivors);
  const dice = $derived(diceIn(scenario, number));

  const lived = $derived(
    phases(scenario).filter(({ kind }) => kind !== 'offer' && kind !== 'dice'),
  );
  const beginning = $derived(lived.filter((phase) => phase.round === number));
  const lasting = $derived(
    lived
      .filter(
        (phase) =>
          phase.kind !== 'birth' && phase.round < number && appliesIn(scenario, phase, number),
      )
      .map((phase) => phaseName(phase, scenario)),
  );

  const ifAny = (key: 'add' | 'remove' | 'reserve' | 'borrow', pieces: Army): string[] =>
    headcount(pieces) > 0 ? [t(`referee.${key}`, { army: armyInWords(pieces) })] : [];
  const chores = $derived([
    ...(left
      ? [...ifAny('add', lacking(army, left)), ...ifAny('remove', lacking(left, army))]
      : []),
    ...ifAny('reserve', ledger.reserve),
    ...ifAny('borrow', lacking(army, FULL_ARMY)),
    ...(skill ? [t('referee.skillUsed', { allowed: t('referee.skill', { skill }) })] : []),
  ]);

  const squares = $derived(
    [...read(round.start)]
      .filter(([, { color }]) => color === 'white')
      .map(([square, { role }]) => `${t('board.white', { role })} ${square}`),
  );
</script>

<div class="set-up">
  <div class="picture" dir="ltr">
    <div class="ranks" aria-hidden="true">
      {#each '87654321' as rank (rank)}<span>{rank}</span>{/each}
    </div>
    <Diagram fen={round.start} label={list(squares)} />
    <div class="files" aria-hidden="true">
      {#each 'abcdefgh' as file (file)}<span>{file}</span>{/each}
    </div>
  </div>
  <div class="stack">
    {#if ledger.coin}
      <div class="coin">
        <Coin face={ledger.coin} spin={thrown && !round.coinEntered ? PACE.dice : 0} />
        <p class="lead">{coinSentence(ledger)} {round.coinEntered ? t('referee.ownThrow') : ''}</p>
      </div>
    {/if}
    <div>
      <p class="lead">{t('referee.setUp')}</p>
      <ul>
        {#each chores as chore (chore)}<li>{chore}</li>{/each}
      </ul>
    </div>
    {#if dice > 0}<SpareDice count={dice} covered={!!ledger.lasting.covers?.dice} />{/if}
    {#each beginning as phase, index (index)}<PhaseNote {phase} {scenario} />{/each}
    {#if lasting.length > 0}<p class="quiet">
        {t('referee.inForce', { rules: list([...new Set(lasting)]) })}
      </p>{/if}
    <div class="card"><LedgerTable {scenario} {ledger} round={number} /></div>
    <div class="row">{@render children()}</div>
  </div>
</div>

<style>
  .set-up {
    display: grid;
    grid-template-columns: min(45%, var(--height) - 23rem) minmax(0, 1fr);
    align-items: start;
    gap: 2rem;
  }

  .picture {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.3rem 0.5rem;
    color: var(--ink-soft);
  }

  .ranks,
  .files {
    display: grid;
    place-items: center;
  }

  .files {
    grid-column: 2;
    grid-template-columns: repeat(8, 1fr);
  }

  .coin {
    display: flex;
    align-items: center;
    gap: 1rem;
    font-size: 3rem;
  }

  li {
    margin-top: 0.3rem;
    font-size: 1.15rem;
    font-weight: 650;
  }

  .card {
    padding: 0.7rem 1rem;
  }

  @container screen (orientation: portrait) {
    .set-up {
      grid-template-columns: minmax(0, 1fr);
    }

    .picture {
      justify-self: center;
      width: min(100%, 34rem);
    }
  }
</style>
