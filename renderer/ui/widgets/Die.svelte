<script lang="ts">
  interface Props {
    /** Null until it is thrown. */
    value: number | null;
    /** How long it tumbles as it appears, in milliseconds. */
    tumble?: number;
    /** Varies the tumble, so that dice thrown together do not move as one. */
    variation?: number;
  }

  let { value, tumble = 0, variation = 0 }: Props = $props();

  /** Where each face is on the cube, as turns about x and y, and its pips on a 3×3 grid. */
  const FACES = [
    { x: 0, y: 0, pips: [4] },
    { x: 0, y: 90, pips: [2, 6] },
    { x: 90, y: 0, pips: [2, 4, 6] },
    { x: -90, y: 0, pips: [0, 2, 6, 8] },
    { x: 0, y: -90, pips: [0, 2, 4, 6, 8] },
    { x: 0, y: 180, pips: [0, 2, 3, 5, 6, 8] },
  ];
  const up = $derived(FACES[(value ?? 1) - 1]);
</script>

<span class="die" data-value={value} aria-hidden="true">
  <span
    class="cube"
    style:--x="{-up.x}deg"
    style:--y="{-up.y}deg"
    style:--spin-x="{[400, -520, 610][variation % 3]}deg"
    style:--spin-y="{[-470, 380, 560, -640][variation % 4]}deg"
    style:animation-duration="{tumble}ms"
  >
    {#each FACES as face, index (index)}
      <svg viewBox="0 0 12 12" style:--turn="rotateX({face.x}deg) rotateY({face.y}deg)">
        {#if value === null && index === 0}
          <path d="M4.2 4.4a1.8 1.8 0 1 1 2.7 1.6Q6 6.5 6 7.3M6 9.3v.01" />
        {/if}
        {#each value === null ? [] : face.pips as pip (pip)}
          <circle
            cx={3 + (pip % 3) * 3}
            cy={3 + Math.floor(pip / 3) * 3}
            r={index === 0 ? 1.7 : 1.1}
            class={{ one: index === 0 }}
          />
        {/each}
      </svg>
    {/each}
  </span>
</span>

<style>
  .die {
    display: block;
    flex: none;
    width: 1em;
    height: 1em;
    perspective: 6em;
  }

  .cube {
    --tilt: rotateX(-8deg) rotateY(-9deg);
    position: relative;
    display: block;
    height: 100%;
    transform: var(--tilt) rotateX(var(--x)) rotateY(var(--y));
    transform-style: preserve-3d;
    animation: tumble cubic-bezier(0.2, 0.6, 0.3, 1);
  }

  svg {
    position: absolute;
    inset: 0;
    border-radius: 0.1em;
    background: var(--die, #fffdf6);
    box-shadow:
      inset 0 0 0 0.02em #8b7c62,
      inset 0 0 0.2em #8b7c6277;
    fill: var(--pip, var(--ink));
    transform: var(--turn) translateZ(0.49em);
    backface-visibility: hidden;
  }

  /* A question mark, drawn so that it is not read out as text. */
  path {
    fill: none;
    stroke: var(--pip, var(--ink));
    stroke-linecap: round;
    stroke-width: 1.1;
  }

  .one {
    fill: var(--pip, var(--xin));
  }

  @keyframes tumble {
    from {
      transform: var(--tilt) rotateX(calc(var(--x) + var(--spin-x)))
        rotateY(calc(var(--y) + var(--spin-y)));
      translate: -0.3em -0.7em;
    }
    40%,
    75% {
      translate: 0 0;
    }
    57% {
      translate: 0.05em -0.2em;
    }
  }
</style>
