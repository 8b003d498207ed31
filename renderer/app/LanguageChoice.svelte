<script lang="ts">
  import { LANGUAGES } from '../../engine/settings';
  import { languageName, t } from '../messages';
  import Choice from '../widgets/Choice.svelte';
  import { changeSettings, mode, settings } from './settings.svelte';

  const offered = $derived(mode.exhibit ? settings.exhibit.languages : LANGUAGES);
</script>

{#if offered.length > 1}
  <Choice
    label={t('display.language')}
    hideLabel
    options={offered.map((value) => ({ value, label: languageName(value), lang: value }))}
    bind:value={() => settings.language, (language) => void changeSettings({ language })}
  />
{/if}
