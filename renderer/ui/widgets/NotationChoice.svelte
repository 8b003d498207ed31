<script lang="ts">
  import { FIGURINES, inSigns, signsOf } from '../../../engine/chess/notation';
  import { t } from '../../base/messages';
  import { changeSettings, saveSettings, settings } from '../../base/settings.svelte';
  import Choice from './Choice.svelte';

  /** In an exhibit, a choice otherwise ends with the visit. */
  let { forGood = false }: { forGood?: boolean } = $props();

  const SAMPLE = 'N';
  const signs = $derived({
    figurines: FIGURINES.white,
    letters: signsOf(t('languages.pieceLetters')),
  });
</script>

<Choice
  label={t('languages.notation')}
  options={(['figurines', 'letters'] as const).map((value) => ({
    value,
    label: `${t(`languages.${value}`)} (${inSigns(SAMPLE, signs[value])})`,
  }))}
  bind:value={
    () => settings.notation,
    (notation) => void (forGood ? saveSettings : changeSettings)({ notation })
  }
/>
