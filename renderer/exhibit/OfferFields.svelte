<script lang="ts">
  import { EXHIBIT_LIMITS, LANGUAGES, type ExhibitSettings } from '../../engine/settings';
  import { MAX_COMPARED } from '../../engine/simulation/tally';
  import { saveSettings, settings } from '../app/settings.svelte';
  import { languageName, t } from '../messages';
  import { library, scenarioOptions } from '../scenarios/library.svelte';
  import Checks from '../widgets/Checks.svelte';
  import Field from '../widgets/Field.svelte';
  import LevelField from '../widgets/LevelField.svelte';
  import Stepper from '../widgets/Stepper.svelte';
  import Toggle from '../widgets/Toggle.svelte';

  const { exhibit } = $derived(settings);

  function change(changes: Partial<ExhibitSettings>): void {
    Object.assign(settings.exhibit, changes);
    void saveSettings({ exhibit: settings.exhibit });
  }
</script>

<section class="card stack">
  <h2>{t('staff.offer')}</h2>
  <Checks
    label={t('staff.games')}
    options={(['citizens', 'bartleby'] as const).map((value) => ({
      value,
      label: t(`game.${value}`),
    }))}
    bind:values={() => exhibit.games, (games) => change({ games })}
  />
  <Checks
    label={t('staff.scenarios', { most: MAX_COMPARED })}
    options={scenarioOptions()}
    most={MAX_COMPARED}
    bind:values={
      () => exhibit.scenarios.filter((id) => id in library()), (scenarios) => change({ scenarios })
    }
  />
  <Checks
    label={t('staff.languages')}
    options={LANGUAGES.map((value) => ({ value, label: languageName(value) }))}
    bind:values={() => exhibit.languages, (languages) => change({ languages })}
  />
  <div class="columns">
    <LevelField
      label={t('staff.level')}
      bind:value={() => exhibit.level, (level) => change({ level })}
    />
    <Stepper
      label={t('staff.idle')}
      min={EXHIBIT_LIMITS.leastIdle}
      max={EXHIBIT_LIMITS.mostIdle}
      step={10}
      bind:value={() => exhibit.idleSeconds, (idleSeconds) => change({ idleSeconds })}
    />
    <Toggle
      label={t('display.sound')}
      bind:checked={() => settings.sound, (sound) => void saveSettings({ sound })}
    />
  </div>
</section>

<section class="card stack">
  <h2>{t('staff.words')}</h2>
  <p class="quiet">{t('staff.wordsHint')}</p>
  {#each exhibit.languages as code (code)}
    <div class="columns">
      {#each [['title', 'staff.ownTitle'], ['introduction', 'staff.ownIntroduction']] as const as [field, label] (field)}
        <Field label={t(label, { language: languageName(code) })}>
          <input
            lang={code}
            maxlength={EXHIBIT_LIMITS[field]}
            bind:value={
              () => exhibit[field][code] ?? '',
              (text) => change({ [field]: { ...exhibit[field], [code]: text } })
            }
          />
        </Field>
      {/each}
    </div>
  {/each}
</section>

<style>
  .columns {
    --column: 12rem;
    align-items: end;
  }
</style>
