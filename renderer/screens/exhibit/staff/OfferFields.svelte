<script lang="ts">
  import { EXHIBIT_LIMITS, type ExhibitSettings } from '../../../../engine/exhibit/settings';
  import { GAME_NAMES } from '../../../../engine/games/games';
  import { MAX_COMPARED } from '../../../../engine/simulation/tally';
  import { languages } from '../../../base/catalogue.svelte';
  import { library, scenarioOptions } from '../../../base/library.svelte';
  import { languageName, t } from '../../../base/messages';
  import { saveSettings, settings } from '../../../base/settings.svelte';
  import { gameTitle } from '../../../table/presenter';
  import Checks from '../../../ui/widgets/Checks.svelte';
  import LevelField from '../../../ui/widgets/LevelField.svelte';
  import Stepper from '../../../ui/widgets/Stepper.svelte';
  import Toggle from '../../../ui/widgets/Toggle.svelte';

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
    options={GAME_NAMES.map((value) => ({ value, label: gameTitle(value) }))}
    bind:values={() => exhibit.games, (games) => change({ games })}
  />
  <Checks
    label={t('staff.scenarios', { most: MAX_COMPARED })}
    options={scenarioOptions()}
    most={MAX_COMPARED}
    numbered
    bind:values={
      () => exhibit.scenarios.filter((id) => id in library()), (scenarios) => change({ scenarios })
    }
  />
  <Toggle
    label={t('choices.offer')}
    bind:checked={() => exhibit.choices ?? false, (choices) => change({ choices })}
  />
  <Toggle
    label={t('choices.opens')}
    bind:checked={
      () => exhibit.opensWithChoices ?? false, (opensWithChoices) => change({ opensWithChoices })
    }
  />
  <Checks
    label={t('staff.languages')}
    most={EXHIBIT_LIMITS.languages}
    numbered
    options={languages.all.map((value) => ({ value, label: languageName(value) }))}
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

<style>
  .columns {
    --column: 12rem;
    align-items: end;
  }
</style>
