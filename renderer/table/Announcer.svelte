<script lang="ts">
  import { read } from '@lichess-org/chessground/fen';
  import { untrack } from 'svelte';
  import { isObeyed } from '../../engine/bartleby/influence';
  import { parseAction } from '../../engine/chess/action';
  import { t } from '../base/messages';
  import { actionText, chanceText, diceSentence } from './move-log';
  import type { Square } from '../ui/board/squares';
  import { playerName } from './names';
  import { presenterOf } from './presenter';
  import type { Table } from './table.svelte';

  let { table }: { table: Table } = $props();
  const presenter = $derived(presenterOf(table.view.story));

  /** Older lines have been read out, and are dropped so that the page does not grow. */
  const KEPT = 3;

  /** The last frame of a time-lapse, whose moves are old news by the time it ends. */
  let skipped = $state(0);
  let lapsing = false;
  $effect.pre(() => {
    const { lapse, cursor } = table;
    if (lapse || lapsing || cursor < untrack(() => skipped)) skipped = cursor;
    lapsing = lapse !== null;
  });

  const recent = $derived(
    table.lapse
      ? []
      : Array.from({ length: KEPT }, (_, n) => table.cursor - KEPT + 1 + n).filter(
          (index) => index > skipped,
        ),
  );

  function moveInWords(index: number, move: string): string {
    const action = parseAction(move);
    if (!action || action.kind === 'pass') return t('log.pass');
    if (action.kind === 'step') return t('bartleby.to', { square: action.to });
    const [from, to] = [action.from, action.to] as Square[];
    const [before, after] = [read(table.frames[index - 1].fen), read(table.frames[index].fen)];
    const [piece, became] = [before.get(from), after.get(to)].map((each) =>
      each ? t(`board.${each.color}`, { role: each.role }) : '',
    );
    const kind =
      action.kind === 'strike' ? 'strike' : after.size < before.size ? 'capture' : 'move';
    const promotion =
      kind !== 'strike' && became !== piece ? t('spoken.becomes', { piece: became }) : '';
    return `${t(`spoken.${kind}`, { piece, from, to })} ${promotion} ${table.frames[index].check ? t('spoken.check') : ''}`;
  }

  function spoken(index: number): string {
    const frame = table.frames[index];
    const { event } = frame;
    if (!event) return presenter.opening(frame.round);
    if (event.type === 'dice') return diceSentence(frame);
    if (event.type === 'coin') return t(`face.${event.face}`);
    if (event.type === 'choice' || event.type === 'round') return '';
    const name = playerName(
      table.view.head,
      event.type === 'resign' ? event.side : table.frames[index - 1].turn,
    );
    if (frame.order) {
      if (event.type === 'move') return '';
      return `${name}: ${isObeyed(frame) ? moveInWords(index, frame.order) : chanceText(frame).full}`;
    }
    if (event.type === 'move') return `${name}: ${moveInWords(index, event.move)}`;
    if (event.type !== 'refusals') return `${name}: ${actionText(table.frames, index)}`;
    return `${name}: ${chanceText(frame).full}`;
  }
</script>

<div class="unseen" role="log">
  {#each recent as index (index)}<p>{spoken(index)}</p>{/each}
</div>
