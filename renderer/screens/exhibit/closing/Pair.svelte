<!-- Two hundreds side by side, to be compared at a glance. -->
<script lang="ts">
  import { t } from '../../../base/messages';
  import Dots from '../../../ui/odds/Dots.svelte';
  import Fitted from './Fitted.svelte';

  /** A hundred without a count is still being counted. */
  let { hundreds }: { hundreds: { label: string; count: number | undefined }[] } = $props();
</script>

<Fitted wide={[24, 14.5]}>
  <ul>
    {#each hundreds as { label, count }, index (index)}
      <li>
        <h2>{label}</h2>
        <div><Dots count={count ?? 0} /></div>
        <p>{count === undefined ? '…' : t('odds.inHundred', { count })}</p>
      </li>
    {/each}
  </ul>
</Fitted>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(2, 10em);
    justify-content: center;
    gap: 3em;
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
</style>
