<!-- One small board after another, with a sentence beside each. -->
<script lang="ts" module>
  import type { Component } from 'svelte';
  import type { AnyFrame } from '../../../engine/games/games';
  import type { Square } from '../../ui/board/squares';

  /** What a game draws on its board besides pieces. */
  export interface BoardMarks {
    Overlay: Component<{ frame: AnyFrame }>;
    shared(frame: AnyFrame): string[];
    describe(frame: AnyFrame, square: Square): string[];
  }
</script>

<script lang="ts">
  import { read } from '@lichess-org/chessground/fen';
  import Check from '@lucide/svelte/icons/check';
  import { attempt, positionOf, type Puzzle } from '../../../engine/games/puzzles';
  import { t } from '../../base/messages';
  import { playSound } from '../../base/sound';
  import Board from '../../ui/board/Board.svelte';
  import { squaresOf } from '../../ui/board/squares';
  import Button from '../../ui/widgets/Button.svelte';
  import Spoken from '../../ui/widgets/Spoken.svelte';

  interface Props {
    puzzles: Puzzle[];
    marks?: BoardMarks;
    /** The way on from the last board. */
    onward: { label: string; run: () => void };
  }

  let { puzzles, marks, onward }: Props = $props();

  /** Milliseconds for which a move stands, before it is answered or put back. */
  const STANDS = 800;

  let place = $state(0);
  let result = $state.raw<ReturnType<typeof attempt> | null>(null);
  /** Which of the result's frames is on show. */
  let shown = $state(0);
  let missed = $state(false);
  let pointing = $state(false);
  /** Whether the piece that was last touched is a refusing one. */
  let declined = $state(false);
  let way: HTMLElement;

  const puzzle = $derived(puzzles[place]);
  const start = $derived(positionOf(puzzle));
  const frame = $derived(result?.frames[shown] ?? start.frame);
  const solved = $derived(result?.solved ?? false);
  const following = $derived(solved ? result?.frames[shown + 1] : undefined);
  /** A new round waits to be asked for, as it does at the table. */
  const betweenRounds = $derived(following?.event === null);
  const done = $derived(solved && !following);
  const own = $derived(marks && puzzle.marked ? marks : undefined);
  const arrow = $derived((pointing || missed) && !result ? puzzle.solution : null);

  const title = $derived(t(`puzzle.${puzzle.name}`));
  const sentence = $derived(
    betweenRounds ? t('puzzle.keep.lost') : t(`puzzle.${puzzle.name}.${done ? 'done' : 'task'}`),
  );
  const remark = $derived(
    solved ? '' : declined ? t('bartleby.preferNot') : missed ? t('puzzle.again') : '',
  );
  const spokenArrow = $derived.by(() => {
    const [from, to] = squaresOf(arrow);
    return to ? t('spoken.arrow', { from, to }) : '';
  });

  const next = $derived.by(() => {
    if (betweenRounds) return { label: t('puzzle.nextRound'), run: () => shown++ };
    if (done && place === puzzles.length - 1) return onward;
    if (done) return { label: t('puzzle.next'), run: () => open(place + 1) };
    if (pointing || missed) return { label: t('visit.go.arrow'), run: () => play(puzzle.solution) };
    return { label: t('puzzle.show'), run: () => (pointing = true) };
  });

  function open(index: number): void {
    [place, result, shown] = [index, null, 0];
    missed = pointing = declined = false;
  }

  function press(square: Square): void {
    const ours = read(frame.fen).get(square)?.color === frame.turn;
    declined = !!own && ours && !start.legal.some((move) => move.startsWith(square));
  }

  async function play(move: string): Promise<void> {
    if (result) return;
    result = attempt(puzzle, move);
    missed ||= !result.solved;
    playSound('move');
  }

  $effect(() => {
    if (!result || done || betweenRounds) return;
    const timer = setTimeout(following ? () => shown++ : () => (result = null), STANDS);
    return () => clearTimeout(timer);
  });

  // Someone on the board with the arrows is brought to the way on.
  $effect(() => {
    if (done || betweenRounds) way.querySelector('button')?.focus();
  });
</script>

<section data-puzzle={puzzle.name} data-solved={done}>
  <div class="words">
    <p class="eyebrow">{t('puzzle.count', { number: place + 1, count: puzzles.length })}</p>
    <h2>
      {title}{#if done}<Check />{/if}
    </h2>
    <p class="sentence">{sentence}</p>
    <p class="remark">{remark}</p>
  </div>
  <div class="floor">
    <Board
      {frame}
      {arrow}
      legal={result ? [] : start.legal}
      shared={own?.shared(frame)}
      marksOn={(square) => own?.describe(frame, square) ?? []}
      onmove={play}
      onpress={press}
    >
      {#if own}<own.Overlay {frame} />{/if}
    </Board>
  </div>
  <div class="row" bind:this={way}>
    <Button kind={solved ? 'primary' : 'plain'} label={next.label} onclick={() => next.run()} />
    {#if !done && place < puzzles.length - 1}
      <Button kind="quiet" label={t('puzzle.skip')} onclick={() => open(place + 1)} />
    {:else if done && place === puzzles.length - 1}
      <Button kind="quiet" label={t('puzzle.restart')} onclick={() => open(0)} />
    {/if}
  </div>
  <Spoken sentences={[title, sentence, remark, spokenArrow]} button={next.label} />
</section>

<style>
  section {
    --board: min(100cqh - 19rem, 50cqw);
    display: grid;
    grid-template: 'board words' 1fr 'board way' 1fr / var(--board) minmax(0, 28rem);
    justify-content: center;
    gap: 1rem 2.2rem;
  }

  .floor {
    grid-area: board;
  }

  .words {
    display: grid;
    grid-area: words;
    align-content: start;
    gap: 0.4rem;
  }

  h2 {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    font-size: 2.2rem;
  }

  h2 :global(svg) {
    color: var(--xin);
  }

  .sentence {
    min-height: 3lh;
    font: 400 1.45rem / 1.28 var(--serif);
  }

  .remark {
    min-height: 1lh;
    color: var(--xin);
    font-weight: 650;
  }

  .row {
    grid-area: way;
    align-self: end;
  }

  .row > :global(:first-child) {
    flex: 1;
  }

  @container screen (orientation: portrait) {
    section {
      --board: min(100cqw - 6rem, 100cqh - 32rem);
      grid-template: 'words' 'board' 'way' / minmax(0, max(var(--board), 30rem));
    }

    .floor {
      justify-self: center;
      width: var(--board);
    }
  }

  /* On a phone the board keeps a size for fingers, and the words give way. */
  @container screen (width < 40rem) or (height < 36rem) {
    section {
      gap: 0.3rem 1rem;
    }

    .words {
      gap: 0.1rem;
    }

    h2 {
      font-size: 1.25rem;
    }

    .sentence {
      font-size: 1rem;
    }
  }

  @container screen (width < 40rem) and (orientation: portrait) {
    section {
      --board: 100%;
      grid-template-columns: minmax(0, 1fr);
    }
  }

  @container screen (height < 36rem) and (orientation: landscape) {
    section {
      --board: max(100cqh - 13rem, min(100cqh - 8rem, 16rem));
    }
  }
</style>
