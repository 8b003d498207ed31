<!-- It takes no focus and moves nothing: a student can go on typing, and it is sent later. -->
<script lang="ts">
  import Wifi from '@lucide/svelte/icons/wifi';
  import { t } from '../base/messages';
  import { pairNews } from '../base/pair.svelte';
  import { presence } from './presence.svelte';

  /** Milliseconds. A blink in the link is not worth a word, and a long break needs advice. */
  const SIGN_AFTER = 700;
  const ADVICE_AFTER = 15_000;

  const dropped = $derived(presence.dropped);
  let lasted = $state(0);

  $effect(() => {
    lasted = 0;
    if (!dropped) return;
    const timers = [SIGN_AFTER, ADVICE_AFTER].map((time) =>
      setTimeout(() => (lasted = time), time),
    );
    return () => timers.forEach(clearTimeout);
  });
</script>

<div role="status">
  {#if lasted}
    <p class="card">
      <Wifi />
      <span>
        <strong>{t('device.reconnecting')}</strong>
        {#if lasted === ADVICE_AFTER}{t(
            pairNews().friends ? 'pair.reconnecting' : 'device.reconnecting.hint',
          )}{/if}
      </span>
    </p>
  {/if}
</div>

<style>
  p {
    position: fixed;
    inset: 0.4rem 0.5rem auto;
    z-index: 60;
    display: flex;
    align-items: center;
    gap: 0.6rem;
    width: fit-content;
    max-width: min(34rem, 100% - 1rem);
    margin-inline: auto;
    padding: 0.5rem 1rem;
    box-shadow: var(--shadow);
    color: var(--entropy);
    pointer-events: none;
    animation: arrive 0.3s;
  }
</style>
