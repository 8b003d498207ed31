<script lang="ts">
  import { t } from '../../base/messages';
  import { changeSpeech, speech } from '../../base/settings.svelte';
  import { speaking, startSpeech, stopSpeech } from '../speech/speech';
  import Button from './Button.svelte';
  import Toggle from './Toggle.svelte';

  const STEPS = 5;
  const DIALS = [
    { name: 'speed', down: 'speech.slower', up: 'speech.faster' },
    { name: 'volume', down: 'speech.quieter', up: 'speech.louder' },
  ] as const;

  const reading = (name: 'speed' | 'volume'): string =>
    t(`speech.${name}`, { step: speech[name], steps: STEPS });

  function turn(name: 'speed' | 'volume', by: number): void {
    changeSpeech({ [name]: Math.max(1, Math.min(STEPS, speech[name] + by)) });
    speaking.narrator?.answer([reading(name)]);
  }
</script>

<div>
  <Toggle
    label={t('speech.title')}
    bind:checked={() => speech.on, (on) => (on ? startSpeech() : stopSpeech())}
  />
  {#if speech.on}
    <div class="dials" data-rapid data-unspoken>
      {#each DIALS as { name, down, up } (name)}
        <span>{reading(name)}</span>
        <Button label={t(down)} onclick={() => turn(name, -1)} />
        <Button label={t(up)} onclick={() => turn(name, 1)} />
      {/each}
    </div>
  {:else if speech.hindrance}
    <p class="quiet" role="status">{t(`speech.${speech.hindrance}`)}</p>
  {/if}
</div>

<style>
  .dials {
    display: grid;
    grid-template-columns: 1fr auto auto;
    gap: 0.4rem 0.6rem;
    align-items: center;
  }
</style>
