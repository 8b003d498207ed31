<script lang="ts">
  import { parseLanguage } from '../../../engine/languages/languages';
  import { call } from '../../base/api';
  import { languageName, t } from '../../base/messages';
  import { announceSaved } from '../../base/notices.svelte';
  import Button from '../../ui/widgets/Button.svelte';
  import Field from '../../ui/widgets/Field.svelte';

  let code = $state('');
  let refused = $state(false);
  const language = $derived(parseLanguage(code));

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    refused = !language;
    if (language) announceSaved(await call('languages.export', language));
  }
</script>

<form class="card stack" onsubmit={start}>
  <h2>{t('languages.new')}</h2>
  <Field
    label={t('languages.code')}
    hint={language && languageName(language)}
    error={refused ? t('languages.notCode') : undefined}
  >
    <input bind:value={code} maxlength="35" oninput={() => (refused = false)} />
  </Field>
  <Button type="submit" label={t('languages.exportNew')} />
</form>

<style>
  h2 {
    font-size: 1.35rem;
  }
</style>
