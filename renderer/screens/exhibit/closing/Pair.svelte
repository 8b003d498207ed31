<!-- Two hundreds side by side, to be compared at a glance. -->
<script lang="ts">
  import { t } from '../../../base/messages';
  import Dots from '../../../ui/odds/Dots.svelte';

  /** A hundred without a count is still being counted. */
  let { hundreds }: { hundreds: { label: string; count: number | undefined }[] } = $props();
</script>

<div class="room">
  <ul>
    {#each hundreds as { label, count }, index (index)}
      <li>
        <h2>{label}</h2>
        <div><Dots count={count ?? 0} /></div>
        <p>{count === undefined ? '…' : t('odds.inHundred', { count })}</p>
      </li>
    {/each}
  </ul>
</div>

<style>
  .room {
    display: grid;
    flex: 1;
    align-content: center;
    container-type: size;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(2, 10em);
    justify-content: center;
    gap: 3em;
    font-size: min(100cqw / 24, 100cqh / 14.5);
    text-align: center;
  }

  li {
    display: grid;
    align-content: end;
    gap: 0.35em;
  }

  h2 {
    font-size: max(1em, 1rem);
  }

  p {
    font: 600 1.5em / 1.1 var(--serif);
  }

  @container screen (orientation: portrait) {
    .room {
      flex: 0 0 min(60cqw, 40cqh);
    }
  }
</style>
