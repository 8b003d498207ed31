<script lang="ts">
  interface Props {
    /** How many of the hundred win. */
    count: number;
    /** How many did before a change. Those it added or took are drawn in `--change`. */
    before?: number;
  }

  let { count, before = count }: Props = $props();
</script>

<!-- A hundred lives, which fill from the foot like a glass. Winners are drawn in `--colour`. -->
<svg viewBox="0 0 100 100" aria-hidden="true">
  {#each { length: 100 }, index (index)}
    <circle
      cx={5 + 10 * (index % 10)}
      cy={95 - 10 * Math.floor(index / 10)}
      r="3.7"
      class={{ won: index < count, changed: index < count !== index < before }}
    />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }

  circle {
    fill: var(--wash);
    stroke-width: 0.9;
    transition: fill 0.4s;
  }

  .won {
    fill: var(--colour, var(--ink));
    stroke: var(--colour, var(--ink));
  }

  .changed {
    fill: transparent;
    stroke: var(--change);
  }

  .won.changed {
    fill: var(--change);
  }
</style>
