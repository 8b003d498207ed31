<script lang="ts">
  import { periodSchema } from '../../../../engine/exhibit/period';
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { orGoHome } from '../../../base/router.svelte';
  import CsvButton from '../../../ui/jobs/CsvButton.svelte';
  import { savePdf } from '../../../ui/print/print';
  import Button from '../../../ui/widgets/Button.svelte';
  import Field from '../../../ui/widgets/Field.svelte';
  import Select from '../../../ui/widgets/Select.svelte';
  import { loadFigures } from './figures';
  import Findings from './Findings.svelte';
  import { periodOf, PRESETS, today, type Preset } from './presets';

  let preset = $state<Preset | 'chosen'>('all');
  let typed = $state({ from: '', to: '' });

  const period = $derived({ from: typed.from || undefined, to: typed.to || undefined });
  const sound = $derived(
    periodSchema.safeParse(period).success && (!typed.to || typed.from <= typed.to),
  );

  function choose(chosen: typeof preset): void {
    preset = chosen;
    if (chosen === 'chosen') return;
    typed = { from: '', to: '', ...periodOf(chosen, today()) };
  }
</script>

<section class="card stack">
  <h2>{t('evidence.title')}</h2>
  <div class="columns">
    <Select
      label={t('evidence.period')}
      options={[...PRESETS, 'chosen' as const].map((value) => ({
        value,
        label: t(`evidence.period.${value}`),
      }))}
      bind:value={() => preset, choose}
    />
    {#each ['from', 'to'] as const as end (end)}
      <Field label={t(`evidence.${end}`)}>
        <input
          type="date"
          max="9999-12-31"
          bind:value={typed[end]}
          oninput={() => (preset = 'chosen')}
        />
      </Field>
    {/each}
  </div>
  <div class="row">
    <Button
      kind="primary"
      label={t('evidence.save')}
      disabled={!sound}
      onclick={() => savePdf({ name: 'visitor-report', period })}
    />
    <CsvButton
      label={t('evidence.exportDays')}
      disabled={!sound}
      save={() => call('staff.exportVisits', period)}
    />
    <CsvButton
      label={t('evidence.export')}
      disabled={!sound}
      save={() => call('staff.exportEvidence', period)}
    />
  </div>
  {#if sound}
    {#await orGoHome(loadFigures(period)) then figures}<Findings {figures} />{/await}
  {:else}
    <p role="alert"><strong>{t('evidence.backwards')}</strong></p>
  {/if}
</section>

<style>
  .columns {
    --column: 11rem;
  }
</style>
