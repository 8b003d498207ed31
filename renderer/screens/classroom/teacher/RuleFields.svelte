<!-- What a lesson's teams play. The plan is always one that could be saved. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { LIMITS, type Scenario } from '../../../../engine/citizens/scenario';
  import type { LessonPlan } from '../../../../engine/classroom/lesson';
  import { canonical } from '../../../../engine/formats/canonical';
  import { DEFAULT_LEVELS } from '../../../../engine/players/levels';
  import { MAX_COMPARED } from '../../../../engine/simulation/tally';
  import { library } from '../../../base/library.svelte';
  import { scenarioName, t, toldApart } from '../../../base/messages';
  import Checks from '../../../ui/widgets/Checks.svelte';
  import Choice from '../../../ui/widgets/Choice.svelte';
  import LevelField from '../../../ui/widgets/LevelField.svelte';
  import RealChoice from '../../../ui/widgets/RealChoice.svelte';
  import SeedField from '../../../ui/widgets/SeedField.svelte';
  import Select from '../../../ui/widgets/Select.svelte';
  import Stepper from '../../../ui/widgets/Stepper.svelte';
  import Toggle from '../../../ui/widgets/Toggle.svelte';
  import { readingName } from '../debrief/wording';
  import { READY, readyPlan } from '../ready/ready';

  let { plan = $bindable(), seed = $bindable() }: { plan: LessonPlan; seed: string } = $props();

  /** One of each kind. */
  const USUAL = READY.filter((ready) => ready !== 'choices').map(readyPlan);

  // A lesson holds whole scenarios, which may be in no library, or have been edited there since.
  const known = [...Object.values(library()), ...untrack(() => $state.snapshot(plan.scenarios))];
  const offered = [...new Map(known.map((each) => [canonical(each), each])).values()];
  const options = toldApart(offered.map(scenarioName)).map((label, value) => ({ label, value }));
  const placeOf = (scenario: Scenario): number =>
    offered.findIndex((each) => canonical(each) === canonical(scenario));

  function become(kind: LessonPlan['kind']): void {
    const { scenarios, readings, opponent, byLot, budget } =
      USUAL.find((each) => each.kind === kind) ?? plan;
    plan = { ...plan, kind, scenarios, readings, opponent, byLot, budget, real: undefined };
  }

  function read(strikes: boolean[], chance = plan.readings[0].chance): void {
    plan.readings = strikes.map((strikeInPlace) => ({
      ...plan.readings[0],
      chance,
      strikeInPlace,
    }));
  }

  function bring(real: LessonPlan['real']): void {
    const roll = real ? ('touched' as const) : undefined;
    const readings = plan.readings.map((options) => ({ ...options, roll }));
    plan = { ...plan, real, readings, opponent: real === 'board' ? null : plan.opponent };
  }

  const strikes = $derived(plan.readings.map(({ strikeInPlace }) => strikeInPlace));
  const shared = $derived(plan.kind === 'budget' || plan.kind === 'society');
</script>

<div class="card stack">
  <Choice
    label={t('lesson.kind')}
    bind:value={() => plan.kind, become}
    options={USUAL.map(({ kind }) => ({ value: kind, label: t(`lesson.kind.${kind}`) }))}
  />
  {#if plan.kind === 'lives'}
    <Checks
      label={t('simulator.scenarios', { most: MAX_COMPARED })}
      {options}
      most={MAX_COMPARED}
      bind:values={
        () => plan.scenarios.map(placeOf), (all) => (plan.scenarios = all.map((at) => offered[at]))
      }
    />
  {:else if plan.kind === 'refusals'}
    <Checks
      label={t('bartleby.attack')}
      options={[false, true].map((value) => ({
        value,
        label: readingName({ strikeInPlace: value }),
      }))}
      bind:values={() => strikes, read}
    />
  {/if}
  {#if !shared}
    <RealChoice board={plan.kind === 'lives'} bind:value={() => plan.real, bring} />
  {/if}
  {#if plan.kind === 'refusals' && plan.real}
    <Choice
      label={t('bartleby.roll')}
      options={(['all', 'touched'] as const).map((value) => ({
        value,
        label: t(`bartleby.roll.${value}`),
      }))}
      bind:value={
        () => plan.readings[0].roll ?? 'all',
        (roll) => (plan.readings = plan.readings.map((options) => ({ ...options, roll })))
      }
    />
  {/if}
  {#if !shared}<Toggle label={t('lesson.byLot')} bind:checked={plan.byLot} />{/if}
  {#if plan.kind === 'lives'}
    <Toggle
      label={t('lesson.vote')}
      bind:checked={() => !!plan.vote, (vote) => (plan.vote = vote)}
    />
  {/if}
  <div class="columns">
    {#if shared}
      <Select
        label={t('scenario')}
        {options}
        bind:value={() => placeOf(plan.scenarios[0]), (at) => (plan.scenarios = [offered[at]])}
      />
    {:else if plan.real !== 'board'}
      <Choice
        label={t('lesson.opponent')}
        bind:value={
          () => plan.opponent === null,
          (pairs) => (plan.opponent = pairs ? null : DEFAULT_LEVELS.entropy)
        }
        options={[
          { value: false, label: t('computer') },
          { value: true, label: t('lesson.partner') },
        ]}
      />
    {/if}
    {#if plan.opponent && plan.kind !== 'society'}
      <LevelField label={t('lesson.level')} bind:value={plan.opponent} />
    {/if}
    {#if plan.kind === 'budget'}
      <div>
        <Stepper label={t('lesson.budget')} min={1} max={LIMITS.budget} bind:value={plan.budget} />
      </div>
    {:else if plan.kind === 'refusals'}
      <Choice
        label={t('bartleby.chance')}
        bind:value={() => plan.readings[0].chance, (chance) => read(strikes, chance)}
        options={[
          { value: 'die', label: t('bartleby.die') },
          { value: 'coin', label: t('bartleby.coin') },
        ]}
      />
    {/if}
    <SeedField bind:value={seed} hint={t('new.seedHint')} />
  </div>
</div>

<style>
  .columns {
    --column: 15rem;
  }
</style>
