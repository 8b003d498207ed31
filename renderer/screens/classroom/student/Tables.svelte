<!-- The real boards in the room. A team walks up and taps its own. -->
<script lang="ts">
  import { list, t } from '../../../base/messages';
  import type { Desk } from './desk.svelte';

  let { desk }: { desk: Desk } = $props();
  const tables = $derived(desk.now?.tables ?? []);
</script>

{#if tables.length > 0}
  <section class="stack" aria-labelledby="tables">
    <h2 id="tables">{t('referee.pickTable')}</h2>
    <div>
      {#each tables as { team, label, names, round } (team)}
        <button class="card" onclick={() => desk.pickTable(team)}>
          <strong class="clamped">{list(names.filter(Boolean))}</strong>
          <span class="quiet">
            {label} · {round ? t('roundNumber', { round }) : t('summary.prompt')}
          </span>
        </button>
      {/each}
    </div>
  </section>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(13rem, 100%), 1fr));
    gap: 0.6rem;
  }

  button {
    --lines: 2;
    display: grid;
    align-content: space-between;
    gap: 0.2rem;
    padding: 0.8rem 1rem;
    border-color: var(--edge);
    text-align: start;
    overflow-wrap: anywhere;
  }

  button:hover {
    background: var(--wash);
  }
</style>
