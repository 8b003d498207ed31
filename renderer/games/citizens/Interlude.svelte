<script lang="ts">
  import type { Snippet } from 'svelte';
  import { phases } from '../../../engine/citizens/phases';
  import { entriesOf, type Ledger } from '../../../engine/citizens/rules/entries';
  import type { CitizensStory } from '../../../engine/citizens/story';
  import type { Awaiting } from '../../../engine/core/game';
  import { scenarioName, t } from '../../base/messages';
  import BoardCard from '../../table/BoardCard.svelte';
  import Button from '../../ui/widgets/Button.svelte';
  import CoinFlip from './CoinFlip.svelte';
  import Gifts from './Gifts.svelte';
  import LedgerTable from './LedgerTable.svelte';
  import { meansInWords } from './offer-cards';
  import OfferCards from './OfferCards.svelte';
  import PhaseNote from './PhaseNote.svelte';
  import { endSentence } from './wording';

  interface Props {
    story: CitizensStory;
    /** The round about to begin, and its ledger. */
    round: number;
    ledger: Ledger;
    spin: number;
    awaiting: Awaiting | null;
    /** Who is to flip or choose, if they are on another device. */
    waitingFor?: string;
    /** Given while a person is to choose. */
    onchoose?: (offer: string | null) => void;
    onflip: () => void;
    /** In place of the button that flips, where people throw their own coin. */
    ownCoin?: Snippet;
    correction: Snippet;
    onbegin: () => void;
  }

  let {
    story,
    round,
    ledger,
    spin,
    awaiting,
    waitingFor,
    onchoose,
    onflip,
    ownCoin,
    correction,
    onbegin,
  }: Props = $props();

  /** More new rules than this follow the ledger, which they would push out of sight. */
  const MOST_AHEAD = 1;

  const previous = $derived(story.rounds[round - 2]);
  const undecided = $derived(awaiting === 'coin' || spin > 0);
  const beginning = $derived(
    phases(story.scenario).filter((phase) => phase.round === round && phase.kind !== 'offer'),
  );
</script>

{#snippet notes()}
  {#each beginning as phase, index (index)}<PhaseNote {phase} scenario={story.scenario} />{/each}
{/snippet}

<BoardCard
  eyebrow={previous ? t('ledger.ended', { round: previous.number }) : scenarioName(story.scenario)}
  title={previous ? endSentence(previous) : t('ledger.born')}
>
  {#if !onchoose && beginning.length <= MOST_AHEAD}{@render notes()}{/if}
  {#if undecided || ledger.coin}<CoinFlip
      {ledger}
      {spin}
      onflip={ownCoin ? undefined : onflip}
    />{/if}
  {#if onchoose}
    <p class="lead">{meansInWords(ledger)}</p>
    <OfferCards scenario={story.scenario} {ledger} {onchoose} />
  {:else if round === 1 && entriesOf(ledger, 'paid').length === 0}
    <Gifts scenario={story.scenario} {ledger} />
  {:else}
    <LedgerTable scenario={story.scenario} {ledger} {round} {undecided} />
  {/if}
  {#if !onchoose && beginning.length > MOST_AHEAD}{@render notes()}{/if}

  {#snippet actions()}
    {@render correction()}
    {#if ownCoin && awaiting === 'coin'}
      {@render ownCoin()}
    {:else if waitingFor}
      <p>{t('pair.waiting', { name: waitingFor })}</p>
    {:else if undecided}
      <Button kind="primary" label={t('coin.flip')} aria-disabled={spin > 0} onclick={onflip} />
    {:else if awaiting !== 'choice'}
      <Button
        kind="primary"
        label={t('ledger.begin', { round })}
        onclick={onbegin}
        {@attach (button) => void ((ledger.coin || ledger.choice) && button.focus())}
      />
    {/if}
  {/snippet}
</BoardCard>
