<script lang="ts">
  import { untrack } from 'svelte';
  import { HUNDRED, type Film } from '../../../engine/simulation/film';
  import { keyOf, planFor, type Question } from '../../../engine/simulation/odds';
  import { t } from '../../base/messages';
  import { reducedMotion } from '../../base/settings.svelte';
  import Diagram from '../board/Diagram.svelte';
  import Piece from '../board/Piece.svelte';
  import { fetchFilms, filmAmong, filmsOf } from './films';
  import { Painter, ROW } from './painter';
  import { NO_COUNT, Show, type Count } from './show';
  import { loadPieces, ROLES } from './sprites';

  interface Props {
    /** A change of its rules or levels starts the show again. */
    question: Question;
    /** One life to stand among the others. With a `fen`, that board first shrinks into its place. */
    own?: { film: Promise<Film>; label: string; fen?: string };
    /** Once all is settled, a line is drawn round this many boards. */
    mark?: { count: number; label: string };
    /** Goes straight to the result, as reduced motion does. */
    hurried?: boolean;
    oncount?: (count: Count) => void;
  }

  let { question, own, mark, hurried = false, oncount }: Props = $props();

  const OWN_PLACE = 44;
  /** Milliseconds. */
  const SHRINKING = 1200;

  const key = $derived(keyOf(planFor(question)));
  let canvas: HTMLCanvasElement;
  let box = $state.raw<readonly ResizeObserverSize[]>();
  const pixels = $derived(box?.[0].inlineSize ?? 0);
  let pieces = $state.raw<HTMLImageElement[]>();
  let show = $state.raw<Show>();
  let count = $state.raw(NO_COUNT);
  let ownPlace = $state(OWN_PLACE);
  let shrunk = $state(false);

  function begin(signal: AbortSignal): Show {
    const films = filmsOf(question);
    let ownFilm: Film | undefined;
    void own?.film.then((film) => (ownFilm = film));
    void fetchFilms($state.snapshot(question), signal);
    const filmAt = (place: number): Film | undefined =>
      own ? ownFilm && filmAmong(films, ownFilm, OWN_PLACE, place) : films[place];
    return new Show(filmAt, performance.now() + (own?.fen ? SHRINKING : 0), own && OWN_PLACE);
  }

  $effect(() => {
    void key;
    const stop = new AbortController();
    show = untrack(() => begin(stop.signal));
    return () => stop.abort();
  });

  $effect(() => {
    if (!show || !pieces || pixels === 0) return;
    const playing = show;
    const painter = new Painter(canvas, pixels, pieces, playing);
    let frame = requestAnimationFrame(function next() {
      const latest = playing.advance(performance.now(), hurried || reducedMotion());
      painter.paint();
      ownPlace = playing.gathered > 0 ? playing.boards[OWN_PLACE].place : OWN_PLACE;
      if (JSON.stringify(latest) !== JSON.stringify(count)) {
        count = latest;
        oncount?.(latest);
      }
      if (!latest.settled) frame = requestAnimationFrame(next);
    });
    return () => cancelAnimationFrame(frame);
  });

  /** Round the first so many places, in a grid of unit squares. */
  function outline(places: number): string {
    const [rows, rest] = [Math.floor(places / ROW), places % ROW];
    return `M0 0H${rows > 0 ? ROW : rest}V${rows}H${rest}V${rows + Math.sign(rest)}H0Z`;
  }
</script>

<div
  class={['hundred', { hurried }]}
  dir="ltr"
  role="img"
  aria-label={count.result === null
    ? t('hundred.playing')
    : t('hundred.result', { won: count.result, lost: HUNDRED - count.result })}
  data-settled={count.settled}
>
  <canvas bind:this={canvas} bind:devicePixelContentBoxSize={box}></canvas>
  <span hidden {@attach (holder) => void loadPieces(holder).then((loaded) => (pieces = loaded))}>
    {#each ROLES as role (role)}<Piece {role} side="black" />{/each}
  </span>
  {#if mark && count.settled}
    {const last = $derived(Math.max(0, mark.count - 1))}
    <svg viewBox="0 0 {ROW} {ROW}">
      <path class="halo" d={outline(mark.count)} />
      <path d={outline(mark.count)} />
    </svg>
    <!-- On the far side from the visitor's own board, whose label would cover it. -->
    {const column = $derived(ownPlace % ROW < ROW / 2 ? last % ROW : 0)}
    <div class="place" style:--column={column} style:--row={Math.floor(last / ROW)}>
      <b class={['marked', { early: column < 2, low: last >= HUNDRED - ROW }]}>{mark.label}</b>
    </div>
  {/if}
  {#if own}
    <div class="place own" style:--column={ownPlace % ROW} style:--row={Math.floor(ownPlace / ROW)}>
      <b>{own.label}</b>
    </div>
    {#if own.fen && !shrunk && !hurried && !reducedMotion()}
      <div
        class="shrinking"
        style:animation-duration="{SHRINKING}ms"
        onanimationend={() => (shrunk = true)}
      >
        <Diagram fen={own.fen} label={own.label} />
      </div>
    {/if}
  {/if}
</div>

<style>
  .hundred {
    position: relative;
    width: 100%;
    aspect-ratio: 1;
    container-type: inline-size;
  }

  canvas,
  svg,
  .shrinking {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  svg {
    overflow: visible;
    fill: none;
    stroke: #27455f;
    stroke-width: 0.07;
    stroke-linejoin: round;
    animation: arrive 0.4s;
  }

  .halo {
    stroke: #fff;
    stroke-width: 0.17;
  }

  .place {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    place-content: start center;
    width: 10%;
    height: 10%;
    translate: calc(100% * var(--column)) calc(100% * var(--row));
  }

  .own {
    border: 0.55cqw solid #a63a17;
    outline: 0.25cqw solid #fff;
    transition: translate 1.1s cubic-bezier(0.65, 0, 0.35, 1);
  }

  .hurried .own {
    transition: none;
  }

  b {
    padding: 0.1em 0.5em;
    border-radius: 0.3em;
    background: #a63a17;
    color: #fff;
    font-size: max(0.7rem, 2.1cqw);
    line-height: 1.2;
    white-space: nowrap;
    translate: 0 -45%;
  }

  .marked {
    position: absolute;
    right: 0;
    bottom: 0;
    outline: 0.25cqw solid #fff;
    background: #27455f;
    translate: 0 35%;
  }

  .marked.early {
    right: auto;
    left: 0;
  }

  .marked.low {
    translate: none;
  }

  /* It ends on the place of the own life, the fifth of the fifth row. */
  .shrinking {
    display: grid;
    transform-origin: 0 0;
    animation: shrink cubic-bezier(0.65, 0, 0.35, 1) forwards;
  }

  @keyframes shrink {
    0%,
    25% {
      transform: none;
    }

    100% {
      transform: translate(40%, 40%) scale(0.1);
    }
  }
</style>
