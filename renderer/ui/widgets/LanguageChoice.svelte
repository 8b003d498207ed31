<script lang="ts">
  import Languages from '@lucide/svelte/icons/languages';
  import { languages } from '../../base/catalogue.svelte';
  import { languageName, t } from '../../base/messages';
  import { changeSettings, mode, settings } from '../../base/settings.svelte';
  import Button from './Button.svelte';
  import Choice from './Choice.svelte';
  import Dialog from './Dialog.svelte';

  /** With more languages than there is `room` for, a button leads to them all. */
  let { room = Infinity }: { room?: number } = $props();

  const offered = $derived(mode.exhibit ? settings.exhibit.languages : languages.all);
  /** The first few, of which the last gives way to the language on screen. */
  const atHand = $derived.by(() => {
    const first = offered.slice(0, room - 1);
    const isHidden = offered.includes(settings.language) && !first.includes(settings.language);
    return isHidden ? [...first.slice(0, -1), settings.language] : first;
  });
  let open = $state(false);

  function choose(language: string): void {
    open = false;
    void changeSettings({ language });
  }
</script>

{#snippet choice(among: string[])}
  <Choice
    label={t('display.language')}
    hideLabel
    options={among.map((value) => ({ value, label: languageName(value), lang: value }))}
    bind:value={() => settings.language, choose}
  />
{/snippet}

{#if offered.length > room}
  {@render choice(atHand)}
  <Button
    iconOnly
    icon={Languages}
    label={t('languages.more')}
    aria-haspopup="dialog"
    onclick={() => (open = true)}
  />
  {#if open}
    <Dialog title={t('display.language')} onclose={() => (open = false)}>
      {@render choice(offered)}
    </Dialog>
  {/if}
{:else if offered.length > 1}
  {@render choice(offered)}
{/if}
