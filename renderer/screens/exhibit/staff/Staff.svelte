<script lang="ts">
  import { DISPLAY_SWITCHES } from '../../../../engine/exhibit/settings';
  import { call } from '../../../base/api';
  import { loadLibrary } from '../../../base/library.svelte';
  import { languageName, list, t } from '../../../base/messages';
  import { announceSaved, notify } from '../../../base/notices.svelte';
  import { go, goHome } from '../../../base/router.svelte';
  import { forgetVisitor, mode, saveSettings, settings } from '../../../base/settings.svelte';
  import ExportDialog from '../../../ui/jobs/ExportDialog.svelte';
  import FiguresButton from '../../../ui/real-lives/FiguresButton.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import Page from '../../../ui/widgets/Page.svelte';
  import Toggle from '../../../ui/widgets/Toggle.svelte';
  import Evidence from '../evidence/Evidence.svelte';
  import OwnQuestion from '../question/OwnQuestion.svelte';
  import KeyFields from './KeyFields.svelte';
  import OfferFields from './OfferFields.svelte';
  import CardFields from './CardFields.svelte';
  import Health from './Health.svelte';
  import HoursFields from './HoursFields.svelte';
  import Parts from './Parts.svelte';
  import PinPad from '../kiosk/PinPad.svelte';
  import SpeechTest from './SpeechTest.svelte';
  import WallField from './WallField.svelte';

  /** What to do once a new PIN has been chosen. */
  let afterPin = $state<(() => void) | null>(null);
  let exporting = $state(false);

  /** Nothing opens the exhibit, now or at the next start, before there is a PIN to guard it. */
  async function withPin(run: () => unknown): Promise<void> {
    if ((await call('exhibit.state')).hasPin) run();
    else afterPin = run;
  }

  async function open(): Promise<void> {
    await call('staff.enter');
    mode.exhibit = true;
    goHome();
  }

  async function leave(): Promise<void> {
    await call('staff.leave');
    await forgetVisitor();
    goHome();
  }

  async function importSettings(): Promise<void> {
    const imported = await call('staff.importSettings');
    if (!imported) return;
    await Promise.all([loadLibrary(), forgetVisitor()]);
    const kept = imported.corrected.map(languageName);
    notify({
      text:
        kept.length > 0
          ? t('staff.correctionsKept', { languages: list(kept) })
          : t('staff.settingsImported'),
    });
  }

  // So that the switches show what is saved, and not what the last visitor chose.
  void forgetVisitor();
</script>

{#snippet health()}<Health />{/snippet}

{#snippet visit()}
  <OfferFields />
  <section class="card stack">
    <h2>{t('voice.title')}</h2>
    <p class="quiet">{t('voice.summary')}</p>
    <div class="row">
      <Button label={t('voice.open')} onclick={() => go({ screen: 'branding' })} />
      <Button label={t('languages.title')} onclick={() => go({ screen: 'languages' })} />
      <FiguresButton />
    </div>
  </section>
  <CardFields />
{/snippet}

{#snippet access()}
  <SpeechTest />
  <KeyFields />
  <section class="card stack">
    <h2>{t('staff.display')}</h2>
    <div class="columns">
      {#each DISPLAY_SWITCHES as name (name)}
        <Toggle
          label={t(`display.${name}`)}
          bind:checked={() => settings[name], (on) => void saveSettings({ [name]: on })}
        />
      {/each}
    </div>
    <Toggle
      label={t('staff.flatTable')}
      bind:checked={() => settings.flatTable, (flatTable) => void saveSettings({ flatTable })}
    />
  </section>
{/snippet}

{#snippet machine()}
  <HoursFields />
  <section class="card stack">
    <!-- Drawn afresh when the PIN pad closes, since cancelling it leaves a switch as it was. -->
    {#key afterPin}<div>
        <Toggle
          label={t('staff.enabled')}
          bind:checked={
            () => settings.alwaysExhibit,
            (alwaysExhibit) => void withPin(() => saveSettings({ alwaysExhibit }))
          }
        />
        <Toggle
          label={t('staff.login')}
          bind:checked={
            () => settings.startAtLogin,
            (on) => void withPin(() => call('staff.startAtLogin', on).finally(forgetVisitor))
          }
        />
      </div>{/key}
    {#if !settings.startAtLogin}
      <p class="quiet">{t('staff.loginOff')}</p>
    {:else}
      {#await call('staff.startsAtLogin') then holds}
        {#if !holds}<p role="alert"><strong>{t('staff.loginRefused')}</strong></p>{/if}
      {/await}
    {/if}
    <WallField />
    <div class="row">
      <Button
        label={t('staff.changePin')}
        onclick={() => (afterPin = () => notify({ text: t('staff.pinChanged') }))}
      />
      <Button label={t('staff.exportSessions')} onclick={() => (exporting = true)} />
    </div>
  </section>
  <section class="card stack">
    <h2>{t('staff.file')}</h2>
    <p class="quiet">{t('staff.fileHint')}</p>
    <div class="row">
      <Button
        label={t('staff.exportSettings')}
        onclick={async () => announceSaved(await call('staff.exportSettings'))}
      />
      <Button label={t('staff.importSettings')} onclick={importSettings} />
    </div>
  </section>
{/snippet}

{#snippet results()}
  <Evidence />
  <OwnQuestion />
{/snippet}

<Page title={t('staff.title')} lead={t('staff.lead')}>
  <Parts
    parts={[
      { title: t('staff.part.health'), body: health },
      { title: t('staff.part.visit'), body: visit },
      { title: t('staff.part.access'), body: access },
      { title: t('staff.machine'), body: machine },
      { title: t('staff.part.results'), body: results },
    ]}
  />
  {#snippet actions()}
    {#if mode.exhibit}
      <Button label={t('staff.quit')} onclick={() => call('staff.quit')} />
      <Button label={t('staff.leave')} onclick={leave} />
    {/if}
    <Button kind="primary" label={t('staff.start')} onclick={() => withPin(open)} />
  {/snippet}
</Page>

{#if afterPin}<PinPad
    changing
    onpassed={() => afterPin?.()}
    onclose={() => (afterPin = null)}
  />{/if}
{#if exporting}<ExportDialog selection={{ filter: {} }} onclose={() => (exporting = false)} />{/if}

<style>
  .columns {
    --column: 16rem;
    row-gap: 0;
  }
</style>
