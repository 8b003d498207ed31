<script lang="ts">
  import Volume from '@lucide/svelte/icons/volume-2';
  import { onDestroy } from 'svelte';
  import { call } from '../../../base/api';
  import { catalogues, loadCatalogue } from '../../../base/catalogue.svelte';
  import { languageName, list, t } from '../../../base/messages';
  import { settings } from '../../../base/settings.svelte';
  import { Speaker } from '../../../ui/speech/speaker';
  import { utterWith } from '../../../ui/speech/utter';
  import { languagesWithoutVoice, listVoices } from '../../../ui/speech/voices';
  import Button from '../../../ui/widgets/Button.svelte';

  let findings = $state<string[]>([]);
  let speaker: Speaker | undefined;
  let left = false;

  async function test(): Promise<void> {
    const { languages } = settings.exhibit;
    findings = [t('speech.test.looking')];
    const [silent, reader] = await Promise.all([
      languagesWithoutVoice(languages),
      call('app.screenReader'),
      ...languages.map(loadCatalogue),
    ]);
    findings = [
      silent.length > 0
        ? t('speech.test.missing', { languages: list(silent.map(languageName)) })
        : t('speech.test.ready'),
      ...(reader ? [t('speech.screenReader')] : []),
    ];
    if (left || silent.length === languages.length) return;
    speaker ??= new Speaker(utterWith(await listVoices()));
    speaker.silence();
    speaker.say(
      languages.map((language) => ({
        language,
        text: catalogues.get(language)?.['speech.test.sample'] ?? languageName(language),
      })),
    );
  }

  onDestroy(() => {
    left = true;
    speaker?.silence();
  });
</script>

<section class="card stack">
  <h2>{t('speech.title')}</h2>
  <p class="quiet">{t('speech.test.lead')}</p>
  <div class="row"><Button icon={Volume} label={t('speech.test')} onclick={test} /></div>
  <p role="status">{findings.join(' ')}</p>
</section>
