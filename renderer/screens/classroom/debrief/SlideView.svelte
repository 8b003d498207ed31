<script lang="ts">
  import { fitting, type Slide } from './slide';

  let { slide }: { slide: Slide } = $props();
  const { title, lead, note, View, props: given } = $derived(slide);
</script>

<section>
  <header>
    <h2 style:--fit={fitting(title.length, 55)}><bdi>{title}</bdi></h2>
    {#if lead}<p>{lead}</p>{/if}
  </header>
  <div><View {...given} /></div>
  {#if note}<p class="note">{note}</p>{/if}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.5em;
    min-width: 0;
    line-height: 1.2;
  }

  h2 {
    font-size: calc(1.7em * var(--fit));
  }

  p {
    margin-top: 0.2em;
    color: var(--ink-soft);
    font-size: 0.85em;
  }

  .note {
    font-size: 0.7em;
  }

  div {
    position: relative;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
  }
</style>
