<script lang="ts">
  import { PATIENCE, type BartlebyFrame } from '../../../engine/bartleby/story';
  import type { Side } from '../../../engine/chess/pieces';
  import { t } from '../../base/messages';
  import Count from './Count.svelte';
  import Figure from './Figure.svelte';

  let { frame, side }: { frame: BartlebyFrame; side: Side } = $props();

  const bartleby = $derived(frame.bartlebys[side]);
  const state = $derived.by(() => {
    if (bartleby) return t('bartleby.count', { count: bartleby.refusals, patience: PATIENCE });
    return t(frame.at < 2 ? 'bartleby.unplaced' : 'bartleby.gone');
  });
</script>

<div class={{ gone: !bartleby && frame.at >= 2 }}>
  <span class="figure"><Figure {side} /></span>
  <p>
    <strong>{t('bartleby.name')} {bartleby?.square}</strong>
    {#if bartleby}<span class="count"><Count refusals={bartleby.refusals} /></span>{/if}
  </p>
</div>
<p class="quiet state">{state}</p>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.7rem;
  }

  .figure {
    font-size: 3.6rem;
  }

  .gone .figure {
    opacity: 0.3;
  }

  .count {
    display: block;
    margin-top: 0.2rem;
    font-size: 0.8rem;
  }

  .state {
    min-height: 2.9em;
  }
</style>
