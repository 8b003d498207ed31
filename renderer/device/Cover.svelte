<!-- A modal dialog, which alone lies over other dialogs and gives the focus back as it closes. -->
<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import Pause from '@lucide/svelte/icons/pause';
  import { t } from '../base/messages';
  import { presence } from './presence.svelte';
  import Reconnecting from './Reconnecting.svelte';
  import Timer from './Timer.svelte';

  let { why }: { why: 'paused' | 'held' } = $props();
  const id = $props.id();

  function cover(dialog: HTMLDialogElement): () => void {
    const focused = document.activeElement as HTMLElement | null;
    dialog.showModal();
    return () => {
      dialog.close();
      focused?.focus({ preventScroll: true });
    };
  }
</script>

<!-- Escape and a phone's Back button close any dialog, so this one opens again. -->
<dialog
  aria-labelledby={id}
  onclose={({ currentTarget }) => currentTarget.isConnected && currentTarget.showModal()}
  {@attach cover}
>
  <span class="sign">
    {#if why === 'paused'}<Pause />{:else}<Hand />{/if}
  </span>
  <h1 {id}>{t(`device.${why}`)}</h1>
  <p class="lead">{t(`device.${why}.hint`)}</p>
  {#if presence.timerEnd !== null}<Timer end={presence.timerEnd} />{/if}
  <Reconnecting />
</dialog>

<style>
  dialog {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.8rem;
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 1.5rem;
    border: 0;
    outline: none;
    background: var(--entropy);
    color: var(--card);
    text-align: center;
  }

  .sign {
    font-size: 3rem;
    line-height: 1;
  }
</style>
