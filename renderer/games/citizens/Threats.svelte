<script lang="ts">
  import type { Side } from '../../../engine/chess/pieces';
  import { threatsTo } from '../../../engine/chess/threats';
  import { cornerOf } from '../../ui/board/squares';

  interface Props {
    fen: string;
    /** Whose king is threatened. */
    side?: Side;
    /** He has no move: shows who bars each way out. */
    trapped?: boolean;
    orientation?: Side;
  }

  let { fen, side = 'white', trapped = false, orientation = 'white' }: Props = $props();

  const { king, threats } = $derived(threatsTo(side, fen));
  const near = $derived(threats.filter(({ distance }) => distance <= 1));
  const at = (square: string): [number, number] => cornerOf(square, orientation);
</script>

<!-- Under the pieces, so that the position stays in sight. -->
<svg class={['shade', side]} viewBox="0 0 8 8" aria-hidden="true" data-trapped={trapped}>
  {#each trapped ? near : threats as { square, distance } (square)}
    {const [x, y] = $derived(at(square))}
    {#if distance > 0}
      <rect {x} {y} width="1" height="1" opacity={distance === 1 ? 0.72 : 0.38} />
    {/if}
  {/each}
  {#if trapped}
    {#each near as { square, distance, by } (square)}
      {const [x1, y1] = $derived(at(by[0]))}
      {const [x2, y2] = $derived(at(square))}
      <g transform="translate(.5 .5)" class={{ check: distance === 0 }}>
        <line {x1} {y1} {x2} {y2} pathLength="1" />
        <circle class="attacker" cx={x1} cy={y1} r="0.45" />
      </g>
    {/each}
  {/if}
</svg>
<svg class={['signs', side]} viewBox="-.5 -.5 8 8" aria-hidden="true">
  {#each near as { square, distance } (square)}
    {#if distance > 0}
      <path transform="translate({at(square)})" d="M-.13-.13l.26.26m0-.26l-.26.26" />
    {/if}
  {/each}
  {#if trapped}
    <circle class="king" cx={at(king)[0]} cy={at(king)[1]} r="0.48" />
    {#if side === 'black'}
      {#each [0, 1, 2] as ripple (ripple)}
        <circle class="ripple" cx={at(king)[0]} cy={at(king)[1]} style:--ripple={ripple} />
      {/each}
    {/if}
  {/if}
</svg>

<style>
  svg {
    --attacker: var(--entropy);
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    fill: none;
    pointer-events: none;
  }

  .black {
    --attacker: var(--xin);
  }

  .signs {
    z-index: 3;
  }

  rect {
    fill: var(--attacker);
  }

  /* Entropy's own blue turns grey over the board's yellow. */
  .white rect {
    fill: #0b4694;
  }

  line {
    stroke: var(--attacker);
    stroke-dasharray: 1;
    stroke-width: 0.04;
    animation: reach 0.45s ease-out;
  }

  .check line {
    stroke-width: 0.12;
  }

  .attacker {
    fill: var(--card);
    stroke: var(--attacker);
    stroke-width: 0.06;
  }

  path {
    stroke: #fff;
    stroke-linecap: round;
    stroke-width: 0.06;
  }

  .king {
    stroke: var(--gold);
    stroke-width: 0.08;
  }

  .ripple {
    opacity: 0;
    stroke: var(--gold);
    stroke-width: 0.35;
    animation: ripple 1.8s calc(var(--ripple) * 0.45s) ease-out;
  }

  @keyframes reach {
    from {
      stroke-dashoffset: 1;
    }
  }

  @keyframes ripple {
    from {
      opacity: 1;
      r: 0.5px;
    }
    to {
      r: 10px;
    }
  }
</style>
