<!-- Gives the exhibit its voice, for as long as a visitor wants it. -->
<script lang="ts">
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { currentRoute } from '../../../base/router.svelte';
  import { changeSpeech, settings, speech } from '../../../base/settings.svelte';
  import { Narrator } from '../../../ui/speech/narrator';
  import { speaking, startSpeech } from '../../../ui/speech/speech';
  import { listVoices } from '../../../ui/speech/voices';
  import RepeatButton from '../../../ui/widgets/RepeatButton.svelte';

  /** Milliseconds between looks for a screen reader that has been started meanwhile. */
  const LOOK = 5000;

  let narrator: Narrator | undefined;
  /** The last key was the arrow that asked for speech. */
  let justAsked = false;

  function hear({ key }: KeyboardEvent): void {
    const arrow = key.startsWith('Arrow');
    justAsked = arrow && !speech.on && !speech.declined && currentRoute().screen === 'attract';
    if (justAsked) startSpeech();
    else if (arrow) narrator?.pressed('arrow');
  }

  async function yieldToScreenReader(): Promise<void> {
    if (await call('app.screenReader')) changeSpeech({ on: false, hindrance: 'screenReader' });
  }

  async function begin(wanted: () => boolean): Promise<void> {
    await yieldToScreenReader();
    const voices = speech.on ? await listVoices() : [];
    if (!wanted() || !speech.on) return;
    if (voices.length === 0) return changeSpeech({ on: false, hindrance: 'noVoices' });
    // That arrow was not meant to lead away from the button that begins.
    if (justAsked) document.querySelector<HTMLElement>('main .primary')?.focus();
    speaking.narrator = narrator = new Narrator(voices);
  }

  $effect(() => {
    if (!speech.on) return undefined;
    let wanted = true;
    void begin(() => wanted);
    const timer = setInterval(yieldToScreenReader, LOOK);
    return () => {
      wanted = false;
      clearInterval(timer);
      const text = t(currentRoute().screen === 'attract' ? 'speech.ended' : 'speech.stopped');
      narrator?.close({ text, language: settings.language });
      speaking.narrator = narrator = undefined;
    };
  });
</script>

<svelte:window onkeydowncapture={hear} />

<!-- The last stop of every screen. It covers nothing until it is reached. -->
<aside><RepeatButton /></aside>

<style>
  aside {
    position: fixed;
    inset-block-start: 0.6rem;
    inset-inline-start: 50%;
    z-index: 20;
    translate: calc(-50% * var(--forward));
  }

  aside:not(:focus-within) {
    opacity: 0;
    pointer-events: none;
  }
</style>
