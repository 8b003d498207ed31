<script lang="ts">
  import { Chessground } from '@lichess-org/chessground';
  import type { Api } from '@lichess-org/chessground/api';
  import { read } from '@lichess-org/chessground/fen';
  import type { PieceNode } from '@lichess-org/chessground/types';
  import type { Snippet } from 'svelte';
  import { parseAction } from '../../../engine/chess/action';
  import type { Side } from '../../../engine/chess/pieces';
  import type { AnyFrame } from '../../../engine/games/games';
  import { reducedMotion } from '../../base/settings.svelte';
  import { objectionTo } from './objections';
  import Promotion from './Promotion.svelte';
  import { Sketch, type KeptShapes } from './sketch.svelte';
  import SquareButtons from './SquareButtons.svelte';
  import { destinations, squaresInView, squaresOf, squareUnder, type Square } from './squares';
  import { relayTouches } from './touch';

  interface Props {
    frame: AnyFrame;
    orientation?: Side;
    /** The moves that may be made by hand now. */
    legal?: string[];
    /** What to tell someone who touches a piece while there are none. */
    idle?: string;
    /** Leaves the pieces alone although moves are allowed, while something else is in hand. */
    locked?: boolean;
    /** Where that something else can be put. */
    places?: Square[];
    /** Squares whose piece stands aside for a mark. */
    shared?: string[];
    /** What `children` draws on a square, in words. */
    marksOn?: (square: Square) => string[];
    /** A move to point out. */
    arrow?: string | null;
    /** Whether the right button draws arrows and circles. With `pen`, any press does. */
    drawable?: boolean;
    pen?: boolean;
    /** Without it, what is drawn goes with the next move or press. */
    kept?: KeptShapes;
    onmove?: (move: string) => Promise<void>;
    /** Any square being pressed, whether or not it makes a move. */
    onpress?: (square: Square) => void;
    /** The square that the keyboard is on. */
    onvisit?: (square: Square | null) => void;
    /** Drawn over the squares. */
    children?: Snippet;
  }

  let {
    frame,
    orientation = 'white',
    legal = [],
    idle = '',
    locked = false,
    places = [],
    arrow = null,
    drawable = false,
    pen = false,
    kept,
    shared = [],
    marksOn,
    onmove,
    onpress,
    onvisit,
    children,
  }: Props = $props();

  let ground = $state.raw<Api>();
  /** A pawn's move that waits for its promotion to be picked. */
  let promoting = $state<string | null>(null);
  let selected = $state<Square>();
  const targets = $derived(destinations(legal));
  const reachable = $derived(locked ? places : (selected && targets.get(selected)) || []);
  const choices = $derived.by(() => {
    if (locked) return places;
    return selected && reachable.length > 0 ? [...reachable, selected] : [...targets.keys()];
  });
  /** Whether the move that chessground shows ahead of the engine has been dealt with. */
  let noticed = false;
  let pressedAt = -1;
  const squares = $derived(squaresInView(orientation));
  const sketch = new Sketch(() => kept);
  const position = $derived(frame.fen);

  /** Why the last touch did nothing. It goes with the next touch, or the next position. */
  let objection = $state<{ text: string; square: Square } | null>(null);
  /** Where a drag would have begun, and in which position. */
  let dragged: { from: Square; fen: string } | null = null;

  function object(from: Square, to?: Square): void {
    const text =
      legal.length > 0 ? objectionTo(frame, legal, from, to) : read(frame.fen).has(from) && idle;
    objection = text && !locked && !pen ? { text, square: from } : null;
  }

  /** Before chessground hears of the press, and lets go of the piece in hand. */
  function touch(square: Square): void {
    const held = ground?.state.selected;
    if (held && read(frame.fen).get(square)?.color !== frame.turn) object(held, square);
    else object(square);
  }

  function under({ clientX: x, clientY: y }: MouseEvent): Square | undefined {
    return (
      ground &&
      squareUnder({ x, y }, ground.state.dom.elements.board.getBoundingClientRect(), orientation)
    );
  }

  function grab(event: MouseEvent): void {
    const from = event.button === 0 && under(event);
    if (!from) return;
    dragged = { from, fen: frame.fen };
    touch(from);
  }

  /** Every board hears every release, so only the one that holds a piece may answer. */
  function drop(event: MouseEvent): void {
    const to = ground?.state.draggable.current && under(event);
    if (to && dragged?.fen === frame.fen && to !== dragged.from) object(dragged.from, to);
  }

  function mountSketch(element: HTMLElement): () => void {
    return sketch.listen(element, {
      pen: () => pen,
      orientation: () => orientation,
      onstart: () => {
        ground?.cancelMove();
        selected = undefined;
      },
    });
  }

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
    const movable = legal.length > 0 && !locked && !pen;
    noticed = false;
    ground?.set({
      fen: frame.fen,
      orientation,
      turnColor: frame.turn,
      check: frame.check,
      lastMove: squaresOf(frame.lastMove),
      animation: { enabled: !reducedMotion(), duration: 170 },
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
    if (position) sketch.clear();
  });

  $effect(() => {
    if (!pen) sketch.from = undefined;
  });

  $effect(() => {
    if (position + idle) objection = null;
  });

  $effect(() => {
    const pointed = parseAction(arrow);
    const [orig, dest] = pointed?.kind === 'step' ? [pointed.to as Square] : squaresOf(arrow);
    ground?.setAutoShapes([...(orig ? [{ orig, dest, brush: 'green' }] : []), ...sketch.shapes]);
  });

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
  onmousedowncapture={() => (pressedAt = frame.at)}
  onmousedown={noticeMove}
  onmouseupcapture={drop}
  onmouseup={noticeMove}
/>

<!-- Svelte sets a plain `dir` again at each update, which would restyle the whole board. -->
<div
  class="board"
  {...{ dir: 'ltr' }}
  data-at={frame.at}
  data-fen={frame.fen}
  data-ready={legal.length > 0}
>
  <div class="squares" data-rapid {@attach drawable && mountSketch}>
    <div class="ground" aria-hidden="true" onmousedowncapture={grab} {@attach mountGround}></div>
    {@render children?.()}
    <SquareButtons
      {marksOn}
      {frame}
      {orientation}
      {selected}
      targets={reachable}
      {choices}
      {onvisit}
      onpress={(square) => {
        if (pen) return sketch.press(square);
        pressedAt = frame.at;
        touch(square);
        ground?.selectSquare(square);
        noticeMove();
      }}
    />
    {#if pen}<div class="paper"></div>{/if}
    {#if objection}
      <p
        class={['objection', { low: squares.indexOf(objection.square) < 32 }]}
        role="alert"
        dir="auto"
      >
        {objection.text}
      </p>
    {/if}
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

  /* Keeps a drawing finger from the pieces, and from whatever lies over them. */
  .paper {
    position: absolute;
    inset: 0;
    z-index: 99;
    outline: 0.2rem solid var(--gold);
    cursor: crosshair;
  }

  /* In the half of the board where the piece is not. */
  .objection {
    position: absolute;
    inset: 27% 6% auto;
    z-index: 14;
    width: fit-content;
    margin-inline: auto;
    padding: 0.5em 0.9em;
    border: 0.12rem solid var(--ink);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--shadow);
    font: 500 max(0.95rem, 3cqw) / 1.25 var(--serif);
    text-align: center;
    animation: arrive 0.15s;
    pointer-events: none;
  }

  .low {
    inset-block: auto 27%;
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
