<script lang="ts">
  import PersonStanding from '@lucide/svelte/icons/person-standing';
  import { t } from '../messages';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Toggle from '../widgets/Toggle.svelte';
  import LanguageChoice from './LanguageChoice.svelte';
  import { changeSettings, settings } from './settings.svelte';

  let { kind }: { kind: 'plain' | 'quiet' | 'tile' } = $props();

  const SWITCHES = ['highContrast', 'largeText', 'reducedMotion', 'lowReach', 'sound'] as const;
  let open = $state(false);
</script>

<Button
  {kind}
  icon={PersonStanding}
  label={t(kind === 'quiet' ? 'display.title' : 'display.short')}
  onclick={() => (open = true)}
/>

{#if open}
  <Dialog title={t('display.title')} onclose={() => (open = false)}>
    <LanguageChoice />
    <div>
      {#each SWITCHES as name (name)}
        <Toggle
          label={t(`display.${name}`)}
          bind:checked={() => settings[name], (on) => void changeSettings({ [name]: on })}
        />
      {/each}
    </div>
  </Dialog>
{/if}
