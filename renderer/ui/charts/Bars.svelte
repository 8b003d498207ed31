<script lang="ts" module>
  export interface Bar {
    label: string;
    value: number;
    /** The value in words. */
    text?: string;
    colour?: string;
    /** A value to compare it with. */
    mark?: number;
  }
</script>

<script lang="ts">
  interface Props {
    title: string;
    bars: Bar[];
    max?: number;
  }

  let { title, bars, max }: Props = $props();
  const scale = $derived(max ?? Math.max(1, ...bars.flatMap((bar) => [bar.value, bar.mark ?? 0])));
</script>

<figure class="stack">
  <figcaption class="eyebrow">{title}</figcaption>
  <ul>
    {#each bars as { label, value, text, colour, mark }, index (index)}
      <li>
        <span class="label">{label}</span>
        <span class="track">
          <span class="bar" style:width="{(100 * value) / scale}%" style:background={colour}></span>
          {#if mark !== undefined}<span
              class="mark"
              style:inset-inline-start="{(100 * mark) / scale}%"
            ></span>{/if}
        </span>
        <strong>{text ?? value}</strong>
      </li>
    {/each}
  </ul>
</figure>

<style>
  figure {
    --gap: 0.4rem;
    break-inside: avoid;
  }

  ul {
    display: grid;
    grid-template-columns: fit-content(45%) minmax(2rem, 1fr) auto;
    gap: 0.3rem 0.7rem;
    font-size: 0.9rem;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  .label {
    line-height: 1.15;
    overflow-wrap: break-word;
  }

  .track {
    position: relative;
    height: 0.85rem;
    background: var(--wash);
  }

  .bar {
    display: block;
    height: 100%;
    background: var(--entropy);
  }

  .mark {
    position: absolute;
    inset: -0.2rem auto;
    width: 0.2rem;
    margin-inline-start: -0.1rem;
    background: var(--xin);
  }

  strong {
    text-align: end;
  }
</style>
