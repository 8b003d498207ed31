<script lang="ts">
  import { t } from '../messages';

  /** `share` is the chance of a win, once it is known. */
  let {
    eyebrow,
    name,
    share,
    colour,
  }: { eyebrow: string; name: string; share: number | null; colour: string } = $props();
  const count = $derived(Math.round((share ?? 0) * 100));
</script>

<figure class="card" style:--colour={colour}>
  <div class="dots" aria-hidden="true">
    {#each { length: 100 }, index (index)}<span class={{ won: index < count }}></span>{/each}
  </div>
  <figcaption>
    <span class="eyebrow">{eyebrow}</span>
    <strong>{share === null ? '…' : t('closing.odds', { count })}</strong>
    {name}
  </figcaption>
</figure>

<style>
  figure {
    display: grid;
    flex: 1;
    grid-template-columns: min(40%, 16rem, var(--height) * 0.21) minmax(0, 1fr);
    align-items: center;
    gap: 1.3rem;
    padding: 1rem;
  }

  .dots {
    display: grid;
    grid-template-columns: repeat(10, 1fr);
    gap: 0.18rem;
  }

  .dots span {
    aspect-ratio: 1;
    border: 1px solid var(--edge);
    border-radius: 50%;
  }

  .dots .won {
    border-color: transparent;
    background: var(--colour);
  }

  strong {
    display: block;
    margin: 0.2rem 0;
    color: var(--colour);
    font: 600 2.3rem / 1.05 var(--serif);
  }
</style>
