<script lang="ts">
  import type { BartlebySetup } from '../../../engine/games/bartleby';
  import { t } from '../../base/messages';
  import Diagram from '../../ui/board/Diagram.svelte';
  import Marks from './Marks.svelte';

  /** With `rolled`, the same position once White has thrown. */
  let { rolled = false }: Partial<BartlebySetup> & { rolled?: boolean } = $props();

  const position = {
    fen: 'r1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R',
    turn: 'white',
    bartlebys: { white: { square: 'b3', refusals: 1 }, black: { square: 'g6', refusals: 2 } },
  } as const;
  const rolls = {
    a1: 2,
    b1: 5,
    c1: 3,
    d1: 6,
    a2: 1,
    b2: 2,
    c2: 3,
    d2: 1,
    c4: 4,
    e4: 6,
    bartleby: 5,
  };
  const refusing = ['b1', 'd1', 'c4', 'e4'];
</script>

<Diagram fen={position.fen} label={t('rules.bartleby.board')}>
  <Marks frame={rolled ? { ...position, rolls, refusing } : position} />
</Diagram>
