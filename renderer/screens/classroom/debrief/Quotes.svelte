<script lang="ts">
  import { withoutBidiControls } from '../../../../engine/formats/typed-text';
  import { widthOf } from './passages';

  let { texts }: { texts: string[] } = $props();

  /** How many letters fill a slide at one em, and how many the end of a text and its gap cost. */
  const ROOM = 950;
  const GAP = 45;
  const size = $derived(Math.sqrt(ROOM / (widthOf(texts.join('')) + GAP * texts.length)));
</script>

<ul style:--size="{size}em">
  {#each texts as text, index (index)}<li dir="auto">{withoutBidiControls(text)}</li>{/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.8em;
    font: clamp(1.35em, var(--size), var(--largest-quote, 2.4em)) / 1.25 var(--serif);
  }

  li {
    padding-inline-start: 0.7em;
    border-inline-start: 0.15em solid var(--gold);
    overflow-wrap: anywhere;
  }
</style>
