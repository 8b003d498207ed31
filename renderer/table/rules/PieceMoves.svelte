<script lang="ts">
  import { Chess, type Square } from 'chess.js';
  import type { Role } from '../../../engine/chess/pieces';
  import { t } from '../../base/messages';
  import Diagram from '../../ui/board/Diagram.svelte';

  const EXAMPLES: [Role, string, Square][] = [
    ['king', '8/8/8/8/3K4/8/8/8', 'd4'],
    ['queen', '8/8/5p2/8/3Q4/8/8/8', 'd4'],
    ['rook', '8/3p4/8/8/3R4/8/8/8', 'd4'],
    ['bishop', '8/6p1/8/8/3B4/8/8/8', 'd4'],
    ['knight', '8/8/4p3/8/3N4/8/8/8', 'd4'],
    ['pawn', '8/8/8/8/8/4p3/3P4/8', 'd2'],
  ];

  function reach(placement: string, square: Square): string[] {
    const chess = new Chess(`${placement} w - - 0 1`, { skipValidation: true });
    return chess.moves({ square, verbose: true }).map((move) => move.to);
  }
</script>

<ul class="columns">
  {#each EXAMPLES as [role, fen, square] (role)}
    <li class="card">
      <Diagram {fen} dots={reach(fen, square)} label={t(`piece.${role}`)} />
      <div>
        <h2>{t(`piece.${role}`)}</h2>
        <p>{t(`moves.${role}`)}</p>
      </div>
    </li>
  {/each}
</ul>
<p>{t('moves.special')}</p>

<style>
  ul {
    --column: 24rem;
  }

  li {
    display: grid;
    grid-template-columns: 12rem 1fr;
    align-items: start;
    gap: 1.1rem;
    padding: 1rem;
  }
</style>
