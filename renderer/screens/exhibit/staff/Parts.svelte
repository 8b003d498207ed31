<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../../base/messages';

  let { parts }: { parts: { title: string; body: Snippet }[] } = $props();

  const headings = $state<HTMLElement[]>([]);

  function jumpTo(heading: HTMLElement): void {
    heading.scrollIntoView();
    heading.focus({ preventScroll: true });
  }
</script>

<div class="parts">
  <nav aria-label={t('staff.parts')}>
    {#each parts as { title }, index (index)}
      <button type="button" onclick={() => jumpTo(headings[index])}>{title}</button>
    {/each}
  </nav>
  <div class="stack all">
    {#each parts as { title, body }, index (index)}
      <div class="stack">
        <h2 tabindex="-1" bind:this={headings[index]}>{title}</h2>
        {@render body()}
      </div>
    {/each}
  </div>
</div>

<style>
  .parts {
    display: grid;
    grid-template-columns: 13rem minmax(0, 1fr);
    align-items: start;
    gap: 2rem;
  }

  nav {
    position: sticky;
    top: 1.5rem;
    display: grid;
    border-inline-start: 2px solid var(--line);
  }

  button {
    min-height: var(--target);
    padding: 0.3rem 1rem;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    font-weight: 650;
    text-align: start;
    cursor: pointer;
  }

  button:hover {
    background: var(--wash);
  }

  .all {
    --gap: 2.6rem;
  }

  .all > div {
    --gap: 0.8rem;
  }

  h2 {
    font-size: 1.8rem;
    scroll-margin-top: 1.5rem;
  }

  /* A card's own title stands under its part's. */
  .all :global(.card :is(h2, h3)) {
    font-size: 1.2rem;
  }

  @container screen (orientation: portrait) {
    .parts {
      grid-template-columns: minmax(0, 1fr);
      gap: 1rem;
    }

    nav {
      position: static;
      display: flex;
      flex-wrap: wrap;
      border: 0;
      border-block: 1px solid var(--line);
    }
  }
</style>
