<script lang="ts">
  import type { CoinFace } from '../../../engine/core/events';

  interface Props {
    face: CoinFace;
    /** How long it spins as it appears, in milliseconds. */
    spin?: number;
  }

  let { face, spin = 0 }: Props = $props();

  /** Stacked discs give the coin its thickness. */
  const RIM = [-0.02, -0.01, 0, 0.01, 0.02];
  const LEAVES = [0, 1, 2, 3];
</script>

<span class="coin" data-face={face} aria-hidden="true">
  <span
    class="body"
    style:--rest={face === 'heads' ? '0deg' : '180deg'}
    style:animation-duration="{spin}ms"
  >
    {#each RIM as depth (depth)}
      <span class="rim" style:transform="translateZ({depth}em)"></span>
    {/each}
    <svg class="heads" viewBox="0 0 40 40">
      <circle class="ring" cx="20" cy="20" r="17" />
      <path d="M12 26 9.5 14.5l6 5.5L20 11l4.5 9 6-5.5L28 26ZM12 27.5h16v2.2H12Z" />
    </svg>
    <svg class="tails" viewBox="0 0 40 40">
      <circle class="ring" cx="20" cy="20" r="17" />
      <path d="M19.4 13h1.2v20h-1.2ZM20 6.5q3 4 0 8-3-4 0-8Z" />
      {#each LEAVES as leaf (leaf)}
        <path d="M20 {17 + leaf * 4}q-5.5-.5-6-5.5 5.5.5 6 5.5 .5-5 6-5.5-.5 5-6 5.5Z" />
      {/each}
    </svg>
  </span>
</span>

<style>
  .coin {
    display: block;
    flex: none;
    width: 1em;
    height: 1em;
    perspective: 5em;
  }

  .body {
    position: relative;
    display: block;
    height: 100%;
    transform: rotateX(var(--rest));
    transform-style: preserve-3d;
    animation: spin cubic-bezier(0.25, 0.5, 0.4, 1);
  }

  .rim,
  svg {
    position: absolute;
    inset: 0;
    border-radius: 50%;
    background: #8d6716;
  }

  svg {
    box-shadow: inset 0 0 0 0.025em #6d4e0c;
    backface-visibility: hidden;
  }

  .heads {
    background: radial-gradient(circle at 32% 26%, #fae6a8, var(--gold) 55%, #bb8a26);
    color: #664708;
    fill: currentcolor;
    transform: translateZ(0.03em);
  }

  .tails {
    background: radial-gradient(circle at 32% 26%, #a8752f, #774c18 60%, #56350e);
    color: #f7e3ae;
    fill: currentcolor;
    transform: rotateX(180deg) translateZ(0.03em);
  }

  .ring {
    fill: none;
    stroke: currentcolor;
    stroke-dasharray: 0.1 1.68;
    stroke-linecap: round;
    stroke-width: 0.8;
  }

  @keyframes spin {
    from {
      transform: rotateX(-1800deg);
    }
    35% {
      scale: 1.25;
      translate: 0 -0.55em;
    }
    80% {
      scale: 1;
      translate: 0 0;
    }
  }
</style>
