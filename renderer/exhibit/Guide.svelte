<script lang="ts">
  import { read } from '@lichess-org/chessground/fen';
  import type { Place } from '../../engine/exhibit/visits';
  import Piece from '../board/Piece.svelte';
  import { squaresOf, type Square } from '../board/squares';
  import { t } from '../messages';
  import type { Table } from '../play/table.svelte';
  import Button from '../widgets/Button.svelte';
  import { noteActivity, reach } from './visit';

  let { table }: { table: Table } = $props();

  const piece = $derived(
    read(table.frame.fen).get(table.touched ?? (squaresOf(table.hint)[0] as Square)),
  );
  const place: Place = $derived.by(() => {
    if (table.over) return 'game_over';
    if (table.view.story.game === 'bartleby') return 'bartleby';
    return table.frame.round > 1 ? 'later_round' : 'first_round';
  });

  $effect(() => reach(place));

  $effect(() => {
    if (table.lapse && table.frame) noteActivity();
  });

  // Two people who chose to play each other are not told what to move.
  $effect(() => {
    if (table.people.length === 1 && table.legal.length > 0) void table.askHint();
  });
</script>

{#if table.people.length === 1 && !table.over && !table.lapse}
  <section class="guide card stack" aria-label={t('guide.title')}>
    <p>{t(table.movesByHand < 3 ? 'guide.first' : 'guide.enough')}</p>
    <p class="piece quiet">
      {#if piece}
        <span><Piece role={piece.role} side={piece.color} /></span>
        <span><strong>{t(`piece.${piece.role}`)}.</strong> {t(`moves.${piece.role}`)}</span>
      {/if}
    </p>
    <Button
      label={t('guide.playIt')}
      disabled={!table.hint}
      onclick={() => table.hint && table.act({ type: 'move', move: table.hint })}
    />
  </section>
{/if}

<style>
  section {
    --gap: 0.4rem;
    padding: 0.7rem 0.8rem;
    border-color: var(--xin);
    font-weight: 650;
    line-height: 1.25;
  }

  .piece {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 2.4rem;
    font-weight: 400;
  }

  .piece > :first-child {
    font-size: 2.2rem;
  }
</style>
