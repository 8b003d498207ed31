<script lang="ts">
  interface Props {
    label: string;
    /** The earliest round it can stand at, and the length of the life. */
    first: number;
    rounds: number;
    round: number;
    onslide: (round: number) => void;
  }

  let { label, first, rounds, round, onslide }: Props = $props();
  const shown = $derived(Math.max(first, Math.min(round, rounds)));
</script>

<!-- A slider whose stops lie under the rounds of the track above it. -->
<div style:--first={first} style:--round={shown}>
  <input
    type="range"
    aria-label={label}
    min={first}
    max={rounds}
    value={shown}
    oninput={({ currentTarget }) => onslide(currentTarget.valueAsNumber)}
  />
  <span class={{ late: shown > rounds / 2 }} aria-hidden="true">{label} {shown}</span>
</div>

<style>
  div {
    --thumb: 1.8rem;
    --step: calc(100% / var(--rounds));
    position: relative;
    display: flex;
  }

  input {
    width: calc((var(--rounds) - var(--first)) * var(--step) + var(--thumb));
    margin-inline-start: calc((var(--first) - 0.5) * var(--step) - var(--thumb) / 2);
    flex: none;
    touch-action: pan-y;
  }

  input[type='range']::-webkit-slider-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border: 0.45rem solid var(--colour);
    background: var(--card);
  }

  input[type='range']::-moz-range-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border: 0.45rem solid var(--colour);
    background: var(--card);
  }

  span {
    position: absolute;
    top: 50%;
    inset-inline-start: calc((var(--round) - 0.5) * var(--step) + var(--thumb) / 2 + 0.1rem);
    padding: 0 0.4rem;
    translate: 0 -50%;
    background: var(--card);
    font-size: 0.9rem;
    font-weight: 650;
    white-space: nowrap;
    pointer-events: none;
  }

  .late {
    margin-inline-start: calc(-1 * var(--thumb) - 0.2rem);
    translate: calc(-100% * var(--forward)) -50%;
  }
</style>
