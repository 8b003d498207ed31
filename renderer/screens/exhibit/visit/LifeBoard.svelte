<script lang="ts">
  import { piecesOf } from '../../../../engine/citizens/rules/entries';
  import type { CitizensFrame, CitizensStory } from '../../../../engine/citizens/story';
  import { t } from '../../../base/messages';
  import { reducedMotion } from '../../../base/settings.svelte';
  import { armyOf, capturesUpTo, newcomers, without } from '../../../games/citizens/arrivals';
  import Arrivals from '../../../games/citizens/Arrivals.svelte';
  import Threats from '../../../games/citizens/Threats.svelte';
  import { GIFT_TIME, ledgerAfter, trappedSide } from '../../../games/citizens/wording';
  import type { Table } from '../../../table/table.svelte';
  import Board from '../../../ui/board/Board.svelte';
  import Captures from './Captures.svelte';
  import type { Cue, Director } from './director';
  import type { Shot } from './scene';

  interface Props {
    table: Table;
    story: CitizensStory;
    director: Director;
    /** There is none outside the life. */
    cue: Cue | undefined;
    shot: Shot;
  }

  let { table, story, director, cue, shot }: Props = $props();

  const { arriving, roundOver } = $derived(shot);
  const frames = $derived(table.frames as CitizensFrame[]);
  /** Under reduced motion a time-lapse shows only how each round begins and ends. */
  const index = $derived(cue === 'passing' && reducedMotion() ? director.since : table.cursor);
  const frame = $derived(frames[index]);
  const round = $derived(story.rounds[frame.round - 1]);
  const trapped = $derived(roundOver ? trappedSide(round) : null);
  const inviting = $derived(cue === 'move' && director.time === null);

  const arrivals = $derived.by(() => {
    if (arriving) return armyOf(arriving, frame.fen);
    if (cue !== 'carry') return [];
    return newcomers(frame.fen, round.ledger, capturesUpTo(frames, index - 1));
  });
  const absent = $derived.by(() => {
    if (arriving === 'black') return [...arrivals, ...armyOf('white', frame.fen)];
    if (cue !== 'flipped') return arrivals;
    // The board still shows the round's end, but a queen that is said to be gone must go.
    const queens = armyOf('white', frame.fen).filter(({ role }) => role === 'queen');
    return queens.slice(0, piecesOf(ledgerAfter(story, frame.round), 'lostToCoin').queen);
  });
</script>

<Board
  frame={without(frame, absent)}
  legal={inviting ? table.legal : []}
  arrow={inviting ? table.hint : null}
  onmove={(move) => director.move(move)}
>
  {#if trapped}
    <Threats fen={frame.fen} side={trapped} trapped />
  {:else if cue === 'move' && table.movesByHand > 1}
    <!-- From the move at which the words say what the blue squares are. -->
    <Threats fen={frame.fen} />
  {/if}
  {#key shot}<Arrivals {arrivals} time={(director.time ?? 3 * GIFT_TIME) * 0.85} />{/key}
  {#if shot.tagged}
    <p class="tag entropy">{t('side.citizens.black')}</p>
    <p class="tag xin">{t('visit.you.tag')}</p>
  {:else if !table.unborn}
    <Captures captures={capturesUpTo(frames, index)} />
  {/if}
</Board>

<style>
  .tag {
    position: absolute;
    z-index: 5;
    padding: 0.6cqw 3cqw;
    border-radius: 4cqw;
    color: var(--card);
    font: 560 4.4cqw / 1.3 var(--serif);
    white-space: nowrap;
    translate: -50% 0;
    pointer-events: none;
  }

  .entropy {
    top: 27.5%;
    left: 50%;
    background: var(--entropy);
  }

  .xin {
    bottom: 14%;
    left: 56.25%;
    background: var(--xin);
  }
</style>
