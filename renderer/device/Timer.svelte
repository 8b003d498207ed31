<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import { t } from '../base/messages';

  let { end }: { end: number } = $props();
  let now = $state(Date.now());
  const seconds = $derived(Math.ceil((end - now) / 1000));
  const clock = $derived(`${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`);

  $effect.pre(() => {
    now = Date.now();
    if (end < Date.now()) return;
    const ticking = setInterval(() => (now = Date.now()), 250);
    return () => clearInterval(ticking);
  });
</script>

<p role="timer" aria-label={t('device.timeLeft')}>
  <Timer />{#if seconds > 0}{clock}{/if}<span role="status">
    {seconds > 0 ? '' : t('device.timeUp')}
  </span>
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
</style>
