<script lang="ts">
  import { t } from '../../../base/messages';
  import { room } from '../../../base/room.svelte';
  import { secondsLeft } from './display.svelte';

  const timer = $derived(room.view?.controls.timer);
  const seconds = $derived(secondsLeft());
</script>

{#if timer}
  <strong role="timer" dir="ltr" class={{ over: seconds === 0 }} aria-label={t('room.timer')}>
    {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
  </strong>
{/if}

<style>
  strong {
    color: var(--ink);
    font-size: var(--timer-size, 1.8rem);
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }

  .over {
    color: var(--xin);
  }
</style>
