<script lang="ts">
  import { read } from '@lichess-org/chessground/fen';
  import { OWN_ROLL } from '../../../engine/bartleby/influence';
  import type { Options } from '../../../engine/bartleby/story';
  import type { Roll } from '../../../engine/core/events';
  import { t } from '../../base/messages';
  import type { Table } from '../../table/table.svelte';
  import ThrowPad from '../../table/ThrowPad.svelte';
  import type { Square } from '../../ui/board/squares';

  let { table, options }: { table: Table; options: Options } = $props();

  const due = $derived(table.view.mustRoll ?? []);
  const names = $derived(
    due.map((square) => {
      const piece = square !== OWN_ROLL && read(table.frame.fen).get(square as Square);
      return piece ? `${t(`piece.${piece.role}`)} ${square}` : t('bartleby.name');
    }),
  );

  function enter(fallen: Roll[]): void {
    const rolls = Object.fromEntries(due.map((square, place) => [square, fallen[place]]));
    void table.act({ type: 'enter', event: { type: 'refusals', rolls } });
  }
</script>

{#key table.view.at}
  <ThrowPad {table} {names} coins={options.chance === 'coin'} onenter={enter} />
{/key}
