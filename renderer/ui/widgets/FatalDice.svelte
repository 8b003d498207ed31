<!-- The throw that loses a round, as a picture beside the sentence that says so. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Die from './Die.svelte';

  let { count }: { count: number } = $props();
</script>

<div aria-hidden="true" dir="ltr">
  {#each { length: count }, index (index)}<span>
      <Die value={1} variation={index} tumble={0} />
    </span>{/each}
  =
  <X />
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    font-size: 1.6rem;
  }

  span {
    display: grid;
    font-size: 1.4em;
  }

  /* As a lost round is marked on the life line. */
  div > :global(svg) {
    width: 1.4em;
    height: 1.4em;
    padding: 0.25em;
    border-radius: 50%;
    background: var(--entropy);
    color: var(--card);
    stroke-width: 3;
  }
</style>
