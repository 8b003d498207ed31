<!-- Outside opening hours. Nothing on it moves, and the touch that wakes it begins no visit. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { call } from '../../../base/api';
  import { takeFocusSoon } from '../../../base/focus';
  import { t } from '../../../base/messages';
  import { goHome } from '../../../base/router.svelte';

  /** The staff's key, and their PIN, lead to their own screen. */
  function type({ key }: KeyboardEvent): void {
    if (!['F9', 'Shift', 'Enter', ' '].includes(key) && !document.querySelector('dialog')) goHome();
  }

  onMount(() => void call('upkeep.rest'));
</script>

<svelte:window onkeydowncapture={type} />

<main>
  <h1 class="unseen">{t('hours.closed')}</h1>
  <button type="button" onclick={goHome} {@attach takeFocusSoon}>{t('hours.wake')}</button>
</main>

<style>
  main {
    height: 100%;
  }

  button {
    display: block;
    width: 100%;
    height: 100%;
    border: 0;
    outline: none;
    background: #000;
    /* Over what the low-reach layout leaves empty too. */
    box-shadow: 0 0 0 100vmax #000;
    color: #8a8174;
    font-size: 1.5rem;
    cursor: none;
  }
</style>
