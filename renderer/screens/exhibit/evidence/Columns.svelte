<script lang="ts">
  import type { Column } from './column-counts';
  import { number } from './wording';

  let { columns }: { columns: Column[] } = $props();

  const most = $derived(Math.max(...columns.map(({ count }) => count)));
</script>

<ol style:--columns={columns.length}>
  {#each columns as { label, count }, at (at)}
    <li>
      <span>{label}</span>
      <i style:height="{(6 * count) / most}rem"></i>
      <strong>{number(count)}</strong>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.25rem;
    margin: 0;
    padding: 0;
    container-type: inline-size;
  }

  li {
    display: flex;
    flex-direction: column-reverse;
    font-size: min(0.85rem, 34cqw / var(--columns));
    text-align: center;
    white-space: nowrap;
  }

  i {
    width: min(100%, 5rem);
    align-self: center;
    background: var(--entropy);
  }

  span {
    border-top: 1px solid var(--edge);
    color: var(--ink-soft);
  }
</style>
