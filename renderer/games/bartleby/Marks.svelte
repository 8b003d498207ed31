<script lang="ts">
  import { read } from '@lichess-org/chessground/fen';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Snowflake from '@lucide/svelte/icons/snowflake';
  import Swords from '@lucide/svelte/icons/swords';
  import { OWN_ROLL } from '../../../engine/bartleby/influence';
  import { PATIENCE, type BartlebyFrame } from '../../../engine/bartleby/story';
  import { SIDES, type Side } from '../../../engine/chess/pieces';
  import { offset, type Square } from '../../ui/board/squares';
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

  const { turn, rolls = {}, refusing = [], frozen = [], resigned = null } = $derived(frame);
  const pieces = $derived(read(frame.fen));
  /** A Bartleby who has just resigned is still drawn, on his way out. */
  const bartlebys = $derived(
    resigned
      ? { ...frame.bartlebys, [turn]: { square: resigned, refusals: PATIENCE } }
      : frame.bartlebys,
  );
  const held = $derived(
    throwing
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
        {#if strikes.some(({ from }) => from === square)}<Swords />{:else if icy}<Snowflake
          />{:else}<Ellipsis />{/if}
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
          <span class="roll"><Throw {roll} time={throwing} {variation} /></span>
        </div>
      {/if}
    {/each}
  {/key}

  {#each SIDES as side (side)}
    {const moving = $derived(side === turn && preview)}
    {const square = $derived(moving || bartlebys[side]?.square)}
    {#if square}
      {const leaving = $derived(side === turn && resigned !== null && !throwing)}
      {#if !leaving}<Influence {square} {side} {orientation} preview={Boolean(moving)} />{/if}
      <div
        class={['square', 'bartleby', { alone: !pieces.has(square as Square), leaving }]}
        data-side={side}
        data-square={square}
        style:translate={at(square)}
      >
        <span class="token">
          <Figure {side} />
          {#if !(throwing && side === turn)}
            <span class="count"><Count refusals={bartlebys[side]?.refusals ?? 0} /></span>
          {/if}
          {#if side === turn && rolls.bartleby}
            {#key frame.at}<span class="own">
                <Throw roll={rolls.bartleby} time={throwing} />
              </span>{/key}
          {:else if frame.frozenBartleby === side}
            <span class="own ice"><Snowflake /></span>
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

  .refusing {
    background: repeating-linear-gradient(135deg, #8d867ba8 0 0.5cqw, #b7b0a394 0 1.3cqw);
  }

  .frozen {
    background: repeating-linear-gradient(45deg, #bfe0f2b8 0 0.5cqw, #dff1faa0 0 1.3cqw);
  }

  /* Over the hatching, which would wash out the board's own mark. */
  .struck {
    z-index: 4;
    border: 0.7cqw dashed var(--xin);
    border-radius: 50%;
    box-shadow: 0 0 0 0.25cqw var(--card);
  }

  .badge,
  .ice {
    display: grid;
    place-content: center;
    border-radius: 1em 1em 1em 0.1em;
    background: var(--card);
    box-shadow: 0 0 0 0.15cqw var(--ink);
  }

  .badge {
    position: absolute;
    top: 0.5cqw;
    left: 0.5cqw;
    width: 3.5cqw;
    height: 2.9cqw;
    font-size: 2.1cqw;
  }

  .roll {
    position: absolute;
    bottom: 0.5cqw;
    left: 0.5cqw;
    font-size: 3.5cqw;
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

  .ice {
    color: #2c5f8a;
  }

  .leaving .token {
    opacity: 0;
    animation: leave 1.6s ease-in;
  }

  @keyframes leave {
    0%,
    45% {
      opacity: 1;
      scale: 1.5;
    }
    to {
      translate: 0 -8cqw;
    }
  }
</style>
