<script lang="ts">
  import { t } from '../../../base/messages';

  let { rounds }: { rounds: number } = $props();

  /** In a longer life only some rounds are numbered. */
  const MOST_NUMBERED = 20;

  const stride = $derived(Math.ceil(rounds / MOST_NUMBERED));
</script>

<div class="axis" aria-hidden="true">
  <p class="eyebrow">{t('workshop.axis')}</p>
  <div class="beads">
    {#each { length: Math.ceil(rounds / stride) }, index (index)}
      <span style:grid-column={1 + index * stride}>{1 + index * stride}</span>
    {/each}
  </div>
</div>

<style>
  /* With the same gutter as the cards below, so that their rounds line up. */
  .axis {
    padding: 0.6rem var(--inset) 0.4rem;
    overflow: hidden;
    scrollbar-gutter: stable;
  }

  .beads {
    display: grid;
    grid-template-columns: repeat(var(--rounds), minmax(0, 1fr));
    justify-items: center;
    margin-top: 0.3rem;
    background: linear-gradient(var(--ink) 0 0) center / calc(100% - 100% / var(--rounds)) 0.1rem
      no-repeat;
  }

  span {
    display: grid;
    place-content: center;
    width: 1.7rem;
    height: 1.7rem;
    border-radius: 50%;
    background: var(--ink);
    color: var(--card);
    font-size: 0.85rem;
    font-weight: 700;
  }

  @container screen (width < 40rem) {
    span {
      width: 1.3rem;
      height: 1.3rem;
      font-size: 0.75rem;
    }
  }
</style>
