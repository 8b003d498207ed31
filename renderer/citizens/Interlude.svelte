<script lang="ts">
  import { phases } from '../../engine/citizens/phases';
  import type { CitizensStory, Ledger } from '../../engine/citizens/story';
  import { authored, t } from '../messages';
  import BoardCard from '../play/BoardCard.svelte';
  import Button from '../widgets/Button.svelte';
  import CoinFlip from './CoinFlip.svelte';
  import LedgerTable from './LedgerTable.svelte';
  import PhaseNote from './PhaseNote.svelte';
  import { endSentence } from './wording';

  interface Props {
    story: CitizensStory;
    /** The round about to begin, and its ledger. */
    round: number;
    ledger: Ledger;
    spin: number;
    onflip: () => void;
    onbegin: () => void;
  }

  let { story, round, ledger, spin, onflip, onbegin }: Props = $props();

  const previous = $derived(story.rounds[round - 2]);
  const undecided = $derived(ledger === story.pending || spin > 0);
  const beginning = $derived(phases(story.scenario).filter((phase) => phase.round === round));
</script>

<BoardCard
  eyebrow={previous ? t('ledger.ended', { round: previous.number }) : authored(story.scenario.name)}
  title={previous ? endSentence(previous) : t('ledger.born')}
>
  {#each beginning as phase, index (index)}<PhaseNote {phase} scenario={story.scenario} />{/each}
  {#if undecided || ledger.coin}<CoinFlip {ledger} {spin} {onflip} />{/if}
  <LedgerTable {ledger} {round} {undecided} />

  {#snippet actions()}
    {#if undecided}
      <Button kind="primary" label={t('coin.flip')} aria-disabled={spin > 0} onclick={onflip} />
    {:else}
      <!-- The second half of a double tap on the coin must not skip its result. -->
      <Button
        kind="primary"
        label={t('ledger.begin', { round })}
        onclick={(event) => (event.detail > 1 && ledger.coin) || onbegin()}
        {@attach (button) => void (ledger.coin && button.focus())}
      />
    {/if}
  {/snippet}
</BoardCard>
