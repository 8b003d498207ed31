<script lang="ts">
  import { number } from './wording';

  let { hours }: { hours: Record<number, number> } = $props();

  /** Drawn even if empty, so that one hour does not fill the page. */
  const DAYTIME = [9, 17];

  const known = $derived([...DAYTIME, ...Object.keys(hours).map(Number)]);
  const shown = $derived([...Array(Math.max(...known) + 1).keys()].slice(Math.min(...known)));
  const most = $derived(Math.max(...Object.values(hours)));
</script>

<ol style:--columns={shown.length}>
  {#each shown as hour (hour)}
    <li>
      <span>{hour}:00</span>
      <i style:height="{(6 * (hours[hour] ?? 0)) / most}rem"></i>
      <strong>{number(hours[hour] ?? 0)}</strong>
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
    font-size: min(0.85rem, 28cqw / var(--columns));
    text-align: center;
    white-space: nowrap;
  }

  i {
    background: var(--entropy);
  }

  span {
    border-top: 1px solid var(--edge);
    color: var(--ink-soft);
  }
</style>
