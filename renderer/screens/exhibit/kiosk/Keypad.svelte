<!-- Here while a visitor has the exhibit: the keypad, and what scanning has to tell them. -->
<script lang="ts">
  import CircleDot from '@lucide/svelte/icons/circle-dot';
  import { untrack } from 'svelte';
  import { t } from '../../../base/messages';
  import { currentRoute } from '../../../base/router.svelte';
  import { settings } from '../../../base/settings.svelte';
  import { noteActivity } from '../../../base/visit';
  import { forgetHands, steer } from '../../../ui/input/keypad';
  import { scanning } from '../../../ui/input/scan.svelte';
  import { isSpeaking, startSpeech } from '../../../ui/speech/speech';

  const { phase } = $derived(scanning);

  /** A dialog hides all that is outside it from a screen reader, and from speech. */
  function showInFront(note: HTMLElement): void {
    const front = scanning.at?.closest('dialog[open]') ?? document.body;
    if (note.parentElement !== front) front.append(note);
    note.togglePopover(true);
  }

  $effect(() => steer({ taught: () => settings.keys, isSpeaking, startSpeech, noteActivity }));

  $effect(() => {
    if (currentRoute().screen === 'attract') untrack(forgetHands);
  });

  // No countdown comes to clear the attract screen for the next visitor.
  $effect(() => {
    if (phase === 'resting' && currentRoute().screen === 'attract') untrack(forgetHands);
  });

  $effect(() => {
    document.documentElement.classList.toggle('scanning', phase === 'scanning');
    return () => document.documentElement.classList.remove('scanning');
  });
</script>

{#if phase !== 'off'}
  <p popover="manual" role="status" {@attach showInFront} {@attach (note) => () => note.remove()}>
    <CircleDot />{t(`scan.${phase}`)}
  </p>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    inset: calc(100vh - var(--height)) 0 auto;
    max-width: 96vw;
    margin: 0 auto;
    padding: 0.15rem 1rem 0.25rem;
    border: 1px solid transparent;
    border-radius: 0 0 var(--radius) var(--radius);
    background: var(--ink);
    color: var(--card);
    font-weight: 650;
    line-height: 1.2;
    pointer-events: none;
  }
</style>
