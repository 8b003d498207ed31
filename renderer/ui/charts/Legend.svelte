<script lang="ts">
  import type { Series } from './series';

  let { series }: { series: Pick<Series, 'label' | 'colour' | 'dash'>[] } = $props();
  const entries = $derived([...new Map(series.map((line) => [line.label, line])).values()]);
</script>

<ul class="row" aria-hidden="true">
  {#each entries as { label, colour, dash } (label)}
    <li>
      <svg viewBox="0 0 30 6"><path d="M0 3H30" stroke={colour} stroke-dasharray={dash} /></svg>
      {label}
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: 0.1rem 1.1rem;
    font-size: 0.85rem;
    overflow-wrap: anywhere;
  }

  svg {
    width: 1.5rem;
    stroke-width: 3.5;
    vertical-align: middle;
  }
</style>
