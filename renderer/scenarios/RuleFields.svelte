<script lang="ts">
  import { LIMITS, TAILS_TAKES, type Scenario } from '../../engine/citizens/scenario';
  import { t } from '../messages';
  import Choice from '../widgets/Choice.svelte';
  import Stepper from '../widgets/Stepper.svelte';
  import Toggle from '../widgets/Toggle.svelte';

  let { scenario = $bindable() }: { scenario: Scenario } = $props();

  const CARRY_OVERS = [
    ['capturesFromRound', 'captures'],
    ['survivorsFromRound', 'survivors'],
  ] as const;
  const from = $derived({ label: t('editor.fromRound'), min: 1, max: LIMITS.rounds });
</script>

<div class="card">
  {#each CARRY_OVERS as [field, rule] (field)}
    <div class="row" role="group" aria-label={t(`phase.${rule}`)}>
      <Toggle
        label={t(`editor.${rule}`)}
        bind:checked={() => scenario[field] !== null, (on) => (scenario[field] = on ? 2 : null)}
      />
      {#if scenario[field] !== null}<Stepper {...from} bind:value={scenario[field]} />{/if}
    </div>
  {/each}
  <div class="row" role="group" aria-label={t('phase.coin')}>
    <Toggle
      label={t('editor.coin')}
      bind:checked={
        () => scenario.queenCoin !== null,
        (on) => (scenario.queenCoin = on ? { fromRound: 2, tailsTakes: 'all' } : null)
      }
    />
    {#if scenario.queenCoin}
      <Choice
        label={t('editor.tailsTakes')}
        options={TAILS_TAKES.map((value) => ({ value, label: t(`editor.takes.${value}`) }))}
        bind:value={scenario.queenCoin.tailsTakes}
      />
      <Stepper {...from} bind:value={scenario.queenCoin.fromRound} />
    {/if}
  </div>
  <div class="row" role="group" aria-label={t('phase.dice')}>
    <Toggle
      label={t('editor.dice')}
      bind:checked={
        () => scenario.dice !== null,
        (on) => (scenario.dice = on ? { fromRound: 1, count: 3 } : null)
      }
    />
    {#if scenario.dice}
      <Stepper
        label={t('editor.diceCount')}
        min={1}
        max={LIMITS.dice}
        bind:value={scenario.dice.count}
      />
      <Stepper {...from} bind:value={scenario.dice.fromRound} />
    {/if}
  </div>
</div>

<style>
  .card {
    padding: 0.2rem 0.9rem;
  }

  .row {
    align-items: end;
    justify-content: end;
    padding: 0.6rem 0;
  }

  .row + .row {
    border-top: 1px solid var(--wash);
  }

  .row > :global(:first-child) {
    margin-right: auto;
  }
</style>
