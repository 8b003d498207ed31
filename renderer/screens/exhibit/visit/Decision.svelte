<script lang="ts">
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import { wealth } from '../../../../engine/chess/army';
  import type { Ledger } from '../../../../engine/citizens/rules/entries';
  import type { CitizensStory } from '../../../../engine/citizens/story';
  import { t } from '../../../base/messages';
  import { goHome } from '../../../base/router.svelte';
  import Heap from '../../../games/citizens/Heap.svelte';
  import LifeLine from '../../../games/citizens/LifeLine.svelte';
  import OfferCards from '../../../games/citizens/OfferCards.svelte';
  import Piece from '../../../ui/board/Piece.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import DisplayButton from '../../../ui/widgets/DisplayButton.svelte';
  import Page from '../../../ui/widgets/Page.svelte';
  import Spoken from '../../../ui/widgets/Spoken.svelte';
  import { changesIn } from './changes';
  import type { Words } from './script';

  interface Props {
    story: CitizensStory;
    /** The one that awaits the choice. */
    ledger: Ledger;
    words: Words;
    onchoose: (offer: string | null) => void;
  }

  let { story, ledger, words, onchoose }: Props = $props();
  const { scenario, rounds } = $derived(story);
  const [title, ...lines] = $derived(words);
  // The film tells these only after the choice, too late to explain what there is to spend.
  const changes = $derived(changesIn(story, rounds.length + 1, ledger));
</script>

<Page {title}>
  <div class="means">
    <p class="lead">{lines.join(' ')}</p>
    <span><Piece role="king" /><Heap army={ledger.army} most={8} /></span>
    {#if rounds.length > 0}
      <p class="change had">
        <strong>{wealth(rounds[rounds.length - 1].ledger.army)}</strong>
        {t('film.had')}
      </p>
    {/if}
    {#each changes.filter(({ way }) => way !== 'saved') as { why, pieces, way }, index (index)}
      <p class={['change', way]}>
        <strong dir="ltr">{way === 'lost' ? '−' : '+'}{wealth(pieces)}</strong>
        {why}
      </p>
    {/each}
  </div>
  <div class="table" data-scene="choose">
    <div style:--cards={ledger.offers.length + 1}>
      <OfferCards {scenario} {ledger} {onchoose} />
    </div>
  </div>
  <LifeLine {scenario} ages={scenario.ages} ended={rounds} current={rounds.length + 1} />
  <Spoken sentences={lines} />
  {#snippet exit()}<Button icon={DoorOpen} label={t('play.leave')} onclick={goHome} />{/snippet}
  {#snippet actions()}<DisplayButton kind="plain" />{/snippet}
</Page>

<style>
  .means,
  .means span {
    display: flex;
    align-items: center;
  }

  .means {
    flex-wrap: wrap;
    gap: 0.2rem 0.6rem;
    margin-top: -1rem;
  }

  .means span {
    font-size: 2.4rem;
  }

  .change {
    padding: 0.15em 0.5em;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--gold) 45%, var(--paper));
    font-size: 0.9rem;
  }

  .had {
    background: var(--wash);
  }

  .lost {
    background: var(--entropy-wash);
  }

  .table {
    --picture: 2.6em;
    display: grid;
    flex: 1;
    place-items: center;
    font-size: min(1.25rem, 2.2cqmin);
  }

  .table > div {
    width: min(100%, var(--cards) * 17em);
  }

  @container screen (width < 40rem) or (height < 36rem) {
    .means {
      margin-top: -0.5rem;
    }
    .means span {
      font-size: 1.8rem;
    }
    .table {
      --picture: 1.2em;
      font-size: 1rem;
    }
  }
</style>
