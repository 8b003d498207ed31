<script lang="ts">
  import { read } from '@lichess-org/chessground/fen';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { KINDS } from '../../../../engine/chess/pieces';
  import { outcomeOf } from '../../../../engine/citizens/ending';
  import type { CitizensStory } from '../../../../engine/citizens/story';
  import { t } from '../../../base/messages';
  import { reducedMotion } from '../../../base/settings.svelte';
  import type { Table } from '../../../table/table.svelte';
  import Piece from '../../../ui/board/Piece.svelte';
  import { squaresOf } from '../../../ui/board/squares';
  import Coin from '../../../ui/widgets/Coin.svelte';
  import Die from '../../../ui/widgets/Die.svelte';
  import FatalDice from '../../../ui/widgets/FatalDice.svelte';
  import Armies from './Armies.svelte';
  import type { Cue, Director } from './director';
  import { firstOfItsKind } from './news';

  interface Props {
    table: Table;
    story: CitizensStory;
    director: Director;
    /** There is none outside the life. */
    cue: Cue | undefined;
  }

  let { table, story, director, cue }: Props = $props();

  const { time } = $derived(director);
  const { frame } = $derived(table);
  const round = $derived(story.rounds[frame.round - 1]);
  const face = $derived(frame.event?.type === 'coin' ? frame.event.face : 'heads');
  const count = $derived(story.scenario.dice?.count ?? 0);
  const rolling = $derived(cue === 'dice' || cue === 'roll' || cue === 'rolled');

  /** The latest throw, which is never more than a turn old. */
  const values = $derived.by(() => {
    if (cue === 'passing' && reducedMotion()) return undefined;
    const recent = table.frames.slice(Math.max(0, table.cursor - 2), table.cursor + 1);
    const { event } = recent.findLast((each) => each.event?.type === 'dice') ?? {};
    return event?.type === 'dice' && cue !== 'carry' ? event.values : undefined;
  });

  const gift = $derived.by(() => {
    if (frame.round === 1 || (cue !== 'carry' && cue !== 'passing')) return undefined;
    const news = firstOfItsKind(story.rounds.slice(0, frame.round));
    return news?.kind === 'gift' ? KINDS.find((kind) => news.pieces[kind] > 0) : undefined;
  });
  const pointed = $derived(read(frame.fen).get(squaresOf(table.hint)[0]));
</script>

<!-- The one thing that the words speak of. The way on does all that a touch here does. -->
<div class="thing">
  {#if cue === 'coin' || cue === 'flip' || cue === 'flipped'}
    <button class="large" tabindex="-1" aria-hidden="true" onclick={() => director.next()}>
      {#key cue}<Coin {face} spin={cue === 'flip' ? (time ?? 0) : 0} />{/key}
    </button>
  {:else if cue === 'over' && story.status === 'xin-won'}
    <span class="large trophy"><Trophy stroke-width="1" /></span>
  {:else if rolling || (values && (cue !== 'over' || outcomeOf(round) === 'dice'))}
    {#if rolling && !round.ledger.lasting.covers?.dice}<FatalDice {count} />{/if}
    <button
      class={['dice', { rolling }]}
      style:--count={Math.max(count, 3)}
      tabindex="-1"
      aria-hidden="true"
      onclick={() => cue === 'dice' && director.next()}
    >
      {#key cue}
        {#each { length: count }, index (index)}
          <Die
            value={cue === 'dice' ? null : (values?.[index] ?? 1)}
            variation={index}
            tumble={cue === 'roll' ? (time ?? 0) : 0}
          />
        {/each}
      {/key}
    </button>
  {:else if gift}
    <span class="large gift"><Piece role={gift} /></span>
  {:else if cue === 'move' && pointed}
    <p class="moves">
      <span><Piece role={pointed.role} /></span>
      <span><strong>{t(`piece.${pointed.role}`)}.</strong> {t(`moves.${pointed.role}`)}</span>
    </p>
  {:else if !table.unborn && cue !== 'move'}
    <Armies army={round.ledger.army} />
  {/if}
</div>

<style>
  .thing {
    display: grid;
    place-items: center;
    height: 100%;
  }

  .large {
    display: grid;
    font-size: min(16rem, 72cqh, 60cqw);
  }

  .trophy {
    color: var(--xin);
  }

  .trophy,
  .gift {
    animation: arrive 0.7s;
  }

  .dice {
    display: flex;
    gap: 0.4em;
    font-size: min(3.6rem, 28cqh, 62cqw / var(--count));
  }

  .rolling {
    font-size: min(48cqh, 66cqw / var(--count));
  }

  .moves {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    justify-self: start;
    color: var(--ink-soft);
    font-size: min(1.2rem, 4.4cqw);
    line-height: 1.25;
  }

  .moves > :first-child {
    display: grid;
    font-size: min(5rem, 80cqh);
  }
</style>
