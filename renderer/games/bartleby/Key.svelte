<script lang="ts">
  import type { Options } from '../../../engine/bartleby/story';
  import { t } from '../../base/messages';
  import Badge from './Badge.svelte';
  import Throw from './Throw.svelte';

  let { options }: { options: Options } = $props();
  const { chance } = $derived(options);
</script>

<ul class="card stack">
  <li>
    <span><Throw roll={chance === 'die' ? 2 : 'heads'} /></span>{t('bartleby.key.willing', {
      chance,
    })}
  </li>
  <li>
    <span><Badge kind="refusing" /></span>{t('bartleby.key.refusing', {
      chance,
    })}
  </li>
  <li><span><Badge kind="frozen" /></span>{t('bartleby.key.frozen')}</li>
  {#if options.strikeInPlace}<li>
      <span><Badge kind="striking" /></span>{t('bartleby.key.strike')}
    </li>{/if}
</ul>

<style>
  ul {
    --gap: 0.3rem;
    padding: 0.5rem 0.6rem;
    font-size: 0.9rem;
    line-height: 1.2;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  span {
    display: grid;
    flex: none;
    justify-items: center;
    width: 1.15em;
    font-size: 1.6rem;
  }
</style>
