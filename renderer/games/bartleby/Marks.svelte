<script lang="ts">
  import { read } from '@lichess-org/chessground/fen';
  import { OWN_ROLL } from '../../../engine/bartleby/influence';
  import { PATIENCE, type BartlebyFrame } from '../../../engine/bartleby/story';
  import { SIDES, type Side } from '../../../engine/chess/pieces';
  import { offset, type Square } from '../../ui/board/squares';
  import Badge from './Badge.svelte';
  import Count from './Count.svelte';
  import Figure from './Figure.svelte';
  import Influence from './Influence.svelte';
  import Throw from './Throw.svelte';

  interface Props {
    frame: Pick<BartlebyFrame, 'fen' | 'turn' | 'bartlebys'> & Partial<BartlebyFrame>;
    orientation?: Side;
    /** How long this turn's dice are in the air, or 0 once they have landed. */
    throwing?: number;
    /** The square the mover's Bartleby is being held over. */
    preview?: string | null;
    /** Those that may be made now. */
    strikes?: { from: string; to: string }[];
  }

  let {
    frame,
    orientation = 'white',
    throwing = 0,
    preview = null,
    strikes = [],
  }: Props = $props();

  const { turn, event, refusing = [], frozen = [], resigned = null } = $derived(frame);
  const rolls = $derived(event?.type === 'refusals' ? event.rolls : {});
  const pieces = $derived(read(frame.fen));
  /** A Bartleby who has just resigned is still drawn, on his way out. */
  const bartlebys = $derived(
    resigned
      ? { ...frame.bartlebys, [turn]: { square: resigned, refusals: PATIENCE } }
      : frame.bartlebys,
  );
  const held = $derived(
    throwing && !frame.order
      ? []
      : [...new Set([...refusing, ...(frame.waived ? [] : frozen)])].filter((s) => s !== OWN_ROLL),
  );
  const at = (square: string): string => offset(square, orientation);
</script>

<div class="marks" aria-hidden="true">
  {#each held as square (square)}
    {const icy = $derived(frozen.includes(square))}
    <div
      class={['square', icy ? 'frozen' : 'refusing']}
      data-square={square}
      style:translate={at(square)}
    >
      <span class="badge">
        <Badge
          kind={strikes.some(({ from }) => from === square)
            ? 'striking'
            : icy
              ? 'frozen'
              : 'refusing'}
        />
      </span>
    </div>
  {/each}

  {#each new Set(strikes.map(({ to }) => to)) as square (square)}
    <div class="square struck" data-square={square} style:translate={at(square)}></div>
  {/each}

  {#key frame.at}
    {#each Object.entries(rolls) as [square, roll], variation (square)}
      {#if square !== OWN_ROLL}
        <div class="square thrown" style:translate={at(square)}>
          <span class={['roll', { landed: !throwing }]}>
            <Throw {roll} time={throwing} {variation} />
          </span>
        </div>
      {/if}
    {/each}
  {/key}

  {#each SIDES as side (side)}
    {const moving = $derived(side === turn && preview)}
    {const square = $derived(moving || bartlebys[side]?.square)}
    {#if square}
      {const leaving = $derived(side === turn && resigned !== null && !throwing)}
      <Influence {square} {side} {orientation} preview={Boolean(moving)} frost={leaving} />
      <div
        class={['square', 'bartleby', { alone: !pieces.has(square as Square), leaving }]}
        data-side={side}
        data-square={square}
        style:translate={at(square)}
      >
        <span class="token">
          <Figure {side} />
          {#if !leaving && !(throwing && side === turn && rolls.bartleby)}
            <span class="count"><Count refusals={bartlebys[side]?.refusals ?? 0} /></span>
          {/if}
          {#if side === turn && rolls.bartleby}
            {#key frame.at}<span class={['own', { landed: !throwing }]}>
                <Throw roll={rolls.bartleby} time={throwing} />
              </span>{/key}
          {:else if frame.frozenBartleby === side}
            <span class="own"><Badge kind="frozen" /></span>
          {/if}
        </span>
      </div>
    {/if}
  {/each}
</div>

<style>
  .marks {
    pointer-events: none;
  }

  .square {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 3;
    width: 12.5%;
    height: 12.5%;
  }

  .struck {
    z-index: 4;
    border: 0.7cqw dashed var(--xin);
    border-radius: 50%;
    box-shadow: 0 0 0 0.25cqw var(--card);
  }

  /* Across from Bartleby's corner. */
  .badge,
  .roll {
    position: absolute;
    top: 0.3cqw;
    left: 0.3cqw;
    font-size: 4.2cqw;
  }

  /* A die is read, and then gives way to the mark that it has made. */
  .landed {
    opacity: 0;
    animation: linger 0.7s;
  }

  @keyframes linger {
    0%,
    65% {
      opacity: 1;
    }
  }

  @media print {
    .landed {
      display: none;
    }
  }

  .bartleby {
    z-index: 9;
    transition: translate 0.18s;
  }

  /* He stands aside, in the corner, for a piece that shares his square. */
  .token {
    position: absolute;
    top: 0;
    right: 0;
    font-size: 6.4cqw;
  }

  .alone .token {
    top: 1.1cqw;
    right: 1.5cqw;
    font-size: 9.5cqw;
  }

  .count {
    position: absolute;
    bottom: -1.3em;
    left: 50%;
    display: flex;
    font-size: 0.16em;
    translate: -50%;
  }

  .own {
    position: absolute;
    right: 0.2em;
    bottom: -1.95em;
    font-size: 0.45em;
  }

  .alone .own {
    right: -0.3em;
    bottom: 0.1em;
    font-size: 0.35em;
  }

  /* His shade stays for the turn, so that it is plain where he stood, with or without the bow. */
  .leaving .token {
    opacity: 0.55;
    filter: grayscale(1);
    animation: leave 2.2s ease-in-out;
  }

  @keyframes leave {
    0%,
    60% {
      opacity: 1;
      filter: none;
    }
    20%,
    60% {
      scale: 1.3;
      rotate: 0deg;
    }
    40% {
      rotate: -22deg;
    }
  }
</style>
