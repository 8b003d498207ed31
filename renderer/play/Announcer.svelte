<script lang="ts">
  import { read } from '@lichess-org/chessground/fen';
  import { squaresOf } from '../board/squares';
  import { diceSentence } from '../citizens/wording';
  import { list, t } from '../messages';
  import { actionText, chanceText } from './move-log';
  import { playerName } from './names';
  import type { Table } from './table.svelte';

  let { table }: { table: Table } = $props();

  /** Older lines have been read out, and are dropped so that the page does not grow. */
  const KEPT = 3;

  const recent = $derived(
    table.lapse
      ? []
      : Array.from({ length: KEPT }, (_, n) => table.cursor - KEPT + 1 + n).filter(
          (index) => index > 0,
        ),
  );

  function moveInWords(index: number, move: string): string {
    const [from, to] = squaresOf(move);
    if (!from) return move === 'pass' ? t('log.pass') : t('bartleby.to', { square: move.slice(1) });
    const [before, after] = [read(table.frames[index - 1].fen), read(table.frames[index].fen)];
    const [piece, became] = [before.get(from), after.get(to)].map((each) =>
      each ? t(`board.${each.color}`, { role: each.role }) : '',
    );
    const kind = move.includes('*') ? 'strike' : after.size < before.size ? 'capture' : 'move';
    const promotion =
      kind !== 'strike' && became !== piece ? t('spoken.becomes', { piece: became }) : '';
    return `${t(`spoken.${kind}`, { piece, from, to })} ${promotion} ${table.frames[index].check ? t('spoken.check') : ''}`;
  }

  function spoken(index: number): string {
    const frame = table.frames[index];
    const { event } = frame;
    if (!event) return t('review.opening.citizens', { round: frame.round });
    if (event.type === 'dice') return diceSentence(event.values);
    if (event.type === 'coin') return t(`face.${event.face}`);
    const name = playerName(
      table.view.head,
      event.type === 'resign' ? event.side : table.frames[index - 1].turn,
    );
    if (event.type === 'move') return `${name}: ${moveInWords(index, event.move)}`;
    if (event.type !== 'refusals') return `${name}: ${actionText(table.frames, index)}`;
    const refusing = 'refusing' in frame ? frame.refusing : [];
    return `${name}: ${chanceText(event).brief}. ${refusing.length > 0 ? t('spoken.refusing', { squares: list(refusing) }) : ''}`;
  }
</script>

<div class="unseen" role="log">
  {#each recent as index (index)}<p>{spoken(index)}</p>{/each}
</div>
