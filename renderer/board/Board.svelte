<script lang="ts">
  import { Chessground } from '@lichess-org/chessground';
  import type { Api } from '@lichess-org/chessground/api';
  import type { PieceNode } from '@lichess-org/chessground/types';
  import type { Snippet } from 'svelte';
  import type { Side } from '../../engine/chess/pieces';
  import type { AnyFrame } from '../../engine/games';
  import { stillness } from '../app/settings.svelte';
  import Promotion from './Promotion.svelte';
  import SquareButtons from './SquareButtons.svelte';
  import { destinations, squaresInView, squaresOf, type Square } from './squares';
  import { relayTouches } from './touch';

  interface Props {
    frame: AnyFrame;
    orientation?: Side;
    /** The moves that may be made by hand now. */
    legal?: string[];
    /** Leaves the pieces alone although moves are allowed, while something else is in hand. */
    locked?: boolean;
    /** Squares whose piece stands aside for a Bartleby. */
    shared?: string[];
    /** A move to point out. */
    arrow?: string | null;
    onmove?: (move: string) => Promise<void>;
    /** Any square being pressed, whether or not it makes a move. */
    onpress?: (square: Square) => void;
    /** Drawn over the squares. */
    children?: Snippet;
  }

  let {
    frame,
    orientation = 'white',
    legal = [],
    locked = false,
    arrow = null,
    shared = [],
    onmove,
    onpress,
    children,
  }: Props = $props();

  let ground = $state.raw<Api>();
  /** A pawn's move that waits for its promotion to be picked. */
  let promoting = $state<string | null>(null);
  let selected = $state<Square>();
  const targets = $derived(destinations(legal));
  /** Whether the move that chessground shows ahead of the engine has been dealt with. */
  let noticed = false;
  let pressedAt = -1;
  const squares = $derived(squaresInView(orientation));

  function mountGround(wrap: HTMLElement): () => void {
    const api = Chessground(wrap, {
      coordinates: false,
      autoCastle: false,
      disableContextMenu: true,
      trustAllEvents: true,
      premovable: { enabled: false },
      drawable: { enabled: false },
      movable: { free: false, rookCastle: false },
      events: { select: pressed },
    });
    const stopTouches = relayTouches(wrap, api);
    ground = api;
    return () => {
      stopTouches();
      api.destroy();
    };
  }

  /** Always the engine's whole position: chessground knows nothing of en passant or a refused move. */
  function draw(): void {
    const [orig, dest] = arrow?.startsWith('@') ? [arrow.slice(1) as Square] : squaresOf(arrow);
    const movable = legal.length > 0 && !locked;
    noticed = false;
    ground?.set({
      fen: frame.fen,
      orientation,
      turnColor: frame.turn,
      check: frame.check,
      lastMove: squaresOf(frame.lastMove),
      drawable: { autoShapes: orig ? [{ orig, dest, brush: 'green' }] : [] },
      animation: { enabled: !stillness(), duration: 170 },
      movable: { color: movable ? frame.turn : undefined, dests: targets },
    });
    if (!movable) ground?.cancelMove();
    selected = ground?.state.selected;
  }

  function pressed(square: Square): void {
    selected = ground?.state.selected;
    // This comes on a timer, by when a press that made a move may have been answered.
    if (pressedAt === frame.at) onpress?.(square);
  }

  /** chessground's own callback comes on a timer, which would put off saving the move by a frame. */
  function noticeMove(): void {
    const [from, to] = ground?.state.lastMove ?? [];
    if (noticed || legal.length === 0 || !to || ground?.state.turnColor === frame.turn) return;
    noticed = true;
    const moves = legal.filter((move) => squaresOf(move).join() === `${from},${to}`);
    if (moves.length > 1) promoting = from + to;
    else void submit(moves[0]);
  }

  async function submit(move: string | undefined): Promise<void> {
    promoting = null;
    try {
      if (move) await onmove?.(move);
    } finally {
      draw();
    }
  }

  $effect(draw);

  $effect(() => {
    const board = ground?.state.dom.elements.board;
    const crowded = new Set(frame && shared);
    // After chessground has drawn, which it does on the next frame.
    const request = requestAnimationFrame(() => {
      for (const piece of board?.querySelectorAll<PieceNode>('piece') ?? []) {
        piece.toggleAttribute('data-aside', crowded.has(piece.cgKey));
      }
    });
    return () => cancelAnimationFrame(request);
  });
</script>

<svelte:window
  onpointerdowncapture={() => (pressedAt = frame.at)}
  onmousedown={noticeMove}
  onmouseup={noticeMove}
/>

<div class="board" data-at={frame.at} data-fen={frame.fen} data-ready={legal.length > 0}>
  <div class="squares">
    <div class="ground" aria-hidden="true" {@attach mountGround}></div>
    {@render children?.()}
    <SquareButtons
      {frame}
      {orientation}
      {selected}
      targets={(selected && targets.get(selected)) || []}
      onpress={(square) => {
        pressedAt = frame.at;
        ground?.selectSquare(square);
        noticeMove();
      }}
    />
  </div>
  <div class="ranks" aria-hidden="true">
    {#each squares.filter((_, index) => index % 8 === 0) as square (square)}<span>
        {square[1]}
      </span>{/each}
  </div>
  <div class="files" aria-hidden="true">
    {#each squares.slice(0, 8) as square (square)}<span>{square[0]}</span>{/each}
  </div>
</div>

{#if promoting}
  <Promotion
    side={frame.turn}
    onpick={(letter) => submit(promoting + letter)}
    onclose={() => submit(undefined)}
  />
{/if}

<style>
  .board {
    --rim: 1.05rem;
    position: relative;
    aspect-ratio: 1;
    border-radius: 0.3rem;
    background: var(--ink);
    box-shadow: var(--shadow);
  }

  .squares {
    position: absolute;
    inset: var(--rim);
    container-type: inline-size;
    isolation: isolate;
    touch-action: none;
  }

  .ground {
    width: 100%;
    height: 100%;
  }

  /* chessground rounds its size down to whole pixels a square, which would misalign what is drawn over it. */
  .ground :global(cg-container) {
    width: 100% !important;
    height: 100% !important;
  }

  .ranks,
  .files {
    position: absolute;
    display: grid;
    place-items: center;
    color: var(--wash);
    font-size: 0.72rem;
    font-weight: 650;
    line-height: 1;
  }

  .ranks {
    inset: var(--rim) auto var(--rim) 0;
    width: var(--rim);
  }

  .files {
    inset: auto var(--rim) 0;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    height: var(--rim);
  }
</style>
