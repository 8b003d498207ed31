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
  const refusing = ['b1', 'd1', 'c4', 'e4'];
</script>

<Diagram fen={position.fen} label={t('rules.bartleby.board')}>
  <Marks frame={rolled ? { ...position, refusing } : position} />
</Diagram>
