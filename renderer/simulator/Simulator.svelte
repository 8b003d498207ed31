<script lang="ts" module>
  import { DEFAULT_SCENARIO } from '../../engine/citizens/scenarios';
  import { DEFAULT_LEVELS } from '../../engine/players/levels';
  import Select from '../widgets/Select.svelte';
  import { Odds } from './odds.svelte';

  // They outlive the screen, so that it is as it was on coming back from a sample life.
  const odds = new Odds();
  const form = $state({
    ids: [DEFAULT_SCENARIO, 'born-wealthy'],
    levels: { ...DEFAULT_LEVELS },
    lives: 1000,
    seed: '1',
  });
</script>

<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { onDestroy } from 'svelte';
  import { sum } from '../../engine/simulation/statistics';
  import { MAX_COMPARED } from '../../engine/simulation/tally';
  import { call } from '../app/api';
  import { announceSaved } from '../app/notices.svelte';
  import SeedField, { parseSeed } from '../home/SeedField.svelte';
  import { t } from '../messages';
  import { scenarioOptions, scenariosOf } from '../scenarios/library.svelte';
  import Button from '../widgets/Button.svelte';
  import Checks from '../widgets/Checks.svelte';
  import LevelField from '../widgets/LevelField.svelte';
  import Page from '../widgets/Page.svelte';
  import Progress from '../widgets/Progress.svelte';
  import Results from './Results.svelte';

  const LIVES = [10, 100, 300, 1000, 3000, 10_000, 100_000];

  const seed = $derived(parseSeed(form.seed));
  const { progress } = $derived(odds);

  function run(): void {
    const experiments = scenariosOf(form.ids).map((scenario) => ({
      scenario,
      levels: form.levels,
      seed: seed ?? 1,
    }));
    void odds.start({ experiments, lives: form.lives });
  }

  async function exportCsv(): Promise<void> {
    if (progress) announceSaved(await call('simulator.export', progress.results));
  }

  // A scenario may have been deleted since the screen was last open.
  const present = form.ids.filter((id) => scenariosOf([id]).length > 0);
  form.ids = present.length > 0 ? present : [DEFAULT_SCENARIO];

  onDestroy(() => odds.cancel());
</script>

<Page title={t('simulator.title')} lead={t('simulator.lead')}>
  <Checks
    label={t('simulator.scenarios', { most: MAX_COMPARED })}
    options={scenarioOptions()}
    most={MAX_COMPARED}
    bind:values={form.ids}
  />
  <div class="columns">
    <LevelField
      label={t('new.level', { side: t('side.citizens.white') })}
      bind:value={form.levels.xin}
    />
    <LevelField
      label={t('new.level', { side: t('side.citizens.black') })}
      bind:value={form.levels.entropy}
    />
    <Select
      label={t('simulator.lives')}
      bind:value={form.lives}
      options={LIVES.map((lives) => ({ value: lives, label: t('livesCount', { lives }) }))}
    />
    <SeedField bind:value={form.seed} />
  </div>

  {#if progress}
    {const { levels, seed } = $derived(progress.results[0].experiment)}
    <p>
      {t('simulator.playedBy', {
        xin: t(`level.${levels.xin}`),
        entropy: t(`level.${levels.entropy}`),
        seed: `${seed}`,
      })}
      <strong>{t('model')}</strong>
    </p>
    <Results results={progress.results} />
  {:else}
    <p class="empty lead">{t('simulator.empty')}</p>
  {/if}

  {#snippet actions()}
    {#if progress?.running}
      <Progress
        label={t('simulator.title')}
        share={sum(progress.results.map(({ tally }) => tally.lives)) /
          progress.lives /
          progress.results.length}
      />
      <Button kind="primary" label={t('play.stop')} onclick={() => odds.cancel()} />
    {:else}
      {#if progress}<Button icon={Download} label={t('exportCsv')} onclick={exportCsv} />{/if}
      <Button kind="primary" label={t('simulator.run')} disabled={seed === null} onclick={run} />
    {/if}
  {/snippet}
</Page>

<style>
  .columns {
    --column: 11rem;
  }
</style>
