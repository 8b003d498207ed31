<script lang="ts">
  import PersonStanding from '@lucide/svelte/icons/person-standing';
  import { DISPLAY_SWITCHES } from '../../../engine/exhibit/settings';
  import { t } from '../../base/messages';
  import { changeSettings, mode, settings } from '../../base/settings.svelte';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import LanguageChoice from './LanguageChoice.svelte';
  import NotationChoice from './NotationChoice.svelte';
  import SpeechFields from './SpeechFields.svelte';
  import Toggle from './Toggle.svelte';

  let { kind, iconOnly }: { kind: 'plain' | 'quiet' | 'tile'; iconOnly?: boolean } = $props();

  const switches = $derived([
    ...DISPLAY_SWITCHES.filter((name) => !mode.device || name !== 'lowReach'),
    ...(mode.silenced ? [] : ['sound' as const]),
  ]);
  let open = $state(false);
</script>

<Button
  {kind}
  {iconOnly}
  icon={PersonStanding}
  label={t(kind === 'quiet' ? 'display.title' : 'display.short')}
  onclick={() => (open = true)}
/>

{#if open}
  <Dialog title={t('display.title')} onclose={() => (open = false)}>
    <LanguageChoice />
    {#if mode.exhibit}<SpeechFields />{/if}
    <div>
      {#each switches as name (name)}
        <Toggle
          label={t(`display.${name}`)}
          bind:checked={() => settings[name], (on) => void changeSettings({ [name]: on })}
        />
      {/each}
    </div>
    {#if !mode.exhibit}<NotationChoice />{/if}
  </Dialog>
{/if}
