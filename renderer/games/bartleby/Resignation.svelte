<script lang="ts">
  import type { Side } from '../../../engine/chess/pieces';
  import { t } from '../../base/messages';
  import Figure from './Figure.svelte';

  let { side, sentence }: { side: Side; sentence: string } = $props();
</script>

<section class="card">
  <header>
    <span><Figure {side} /></span>
    <h2>{t('bartleby.farewell')}</h2>
  </header>
  <p>{sentence}</p>
</section>

<style>
  section {
    flex: none;
    padding: 0.8rem;
    background: var(--ink);
    color: var(--card);
    line-height: 1.25;
    animation: arrive 0.4s;
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    margin-bottom: 0.5rem;
  }

  span {
    font-size: 3rem;
  }

  h2 {
    color: inherit;
    font: italic 500 1.25rem / 1.1 var(--serif);
  }
</style>
