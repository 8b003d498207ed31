<script lang="ts">
  import { t } from '../../../base/messages';
  import { presenterOf } from '../../../table/presenter';
  import Board from '../../../ui/board/Board.svelte';
  import Coin from '../../../ui/widgets/Coin.svelte';
  import Die from '../../../ui/widgets/Die.svelte';
  import type { Replay } from './replay.svelte';

  let { replay, pen = false }: { replay: Replay; pen?: boolean } = $props();

  const { trial, notebook } = $derived(replay);
  const frame = $derived(trial?.frame ?? replay.frame);
  // While the better move is being looked for, nothing may give it away.
  const searching = $derived(replay.retry !== undefined);
  const kept = $derived(
    notebook && !searching
      ? {
          shapes: replay.remark('arrows'),
          onchange: (shapes: string) => void replay.say('arrows', shapes),
        }
      : undefined,
  );
  const { marks } = $derived(presenterOf(replay.recording.story));
  // Dice would hide the pieces that are to be moved.
  const event = $derived(trial ? null : frame.event);
</script>

<Board
  {frame}
  drawable
  {pen}
  {kept}
  legal={searching && trial?.step ? [] : trial?.legal}
  arrow={searching ? null : trial?.reply}
  onmove={async (move) => trial?.play(move)}
  shared={marks?.shared(frame)}
  marksOn={(square) => marks?.describe(frame, square) ?? []}
>
  {#if marks}<marks.Overlay {frame} />{/if}
  {#if event?.type === 'coin'}
    <div><Coin face={event.face} spin={500} /></div>
  {:else if event?.type === 'dice'}
    <div class="dice">
      {#each event.values as value, index (index)}<Die {value} />{/each}
    </div>
  {:else if event?.type === 'round'}
    <div><p class="card lead">{t('referee.noMoves')}</p></div>
  {/if}
</Board>

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: 9;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
    font-size: 22cqw;
    pointer-events: none;
  }

  p {
    max-width: 70%;
    text-align: center;
  }

  .dice {
    font-size: 6.5cqw;
  }
</style>
