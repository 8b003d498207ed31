<script lang="ts">
  import Scale from '@lucide/svelte/icons/scale';
  import { t } from '../../base/messages';

  let { rulings }: { rulings: string[] } = $props();
</script>

<section class="card stack">
  <h2>{t('rules.ours')}</h2>
  <p class="quiet">{t('rules.oursNote')}</p>
  <ul class="columns">
    {#each rulings as ruling (ruling)}<li><Scale />{ruling}</li>{/each}
  </ul>
</section>

<style>
  ul {
    --column: 24rem;
    gap: 0.7rem 2rem;
  }

  li {
    display: flex;
    gap: 0.6rem;
  }

  li :global(svg) {
    margin-top: 0.1rem;
    color: var(--xin);
  }
</style>
