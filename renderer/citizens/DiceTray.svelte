<script lang="ts">
  import { changeSettings, settings } from '../app/settings.svelte';
  import { t } from '../messages';
  import { PACE } from '../play/staging';
  import type { Table } from '../play/table.svelte';
  import Die from '../widgets/Die.svelte';
  import Toggle from '../widgets/Toggle.svelte';
  import { diceSentence } from './wording';

  let { table, count }: { table: Table; count: number } = $props();

  const thrown = $derived(
    table.frames.findLast(
      ({ event, round }, index) =>
        index <= table.cursor && round === table.frame.round && event?.type === 'dice',
    ),
  );
  const values = $derived(thrown?.event?.type === 'dice' ? thrown.event.values : null);
  const rolling = $derived(thrown === table.frame && table.dwell > 0);
  const due = $derived(table.awaiting === 'dice' && !table.computerToMove);
  const result = $derived(values && diceSentence(values));
</script>

<div class="card">
  <button class={{ due }} aria-disabled={!due} onclick={() => due && table.act({ type: 'chance' })}>
    <span class={['dice', { many: count > 4 }]}>
      {#key thrown}
        {#each values ?? Array.from({ length: count }, () => 6) as value, index (index)}
          <Die
            {value}
            variation={index + (thrown?.at ?? 0)}
            tumble={rolling ? Math.min(table.dwell, PACE.firstDice) : 0}
          />
        {/each}
      {/key}
    </span>
    <span class="says">
      {rolling ? t('dice.rolling') : due || !result ? t('dice.roll') : result}
    </span>
  </button>
  <Toggle
    label={t('dice.auto')}
    bind:checked={() => settings.autoRoll, (autoRoll) => void changeSettings({ autoRoll })}
  />
</div>

<style>
  .card {
    padding: 0.6rem 0.6rem 0;
  }

  button {
    display: grid;
    justify-items: center;
    gap: 0.6rem;
    width: 100%;
    padding: 0.9rem 0.4rem 0.4rem;
    border-radius: var(--radius);
    background: var(--wash);
    font-weight: 650;
    cursor: default;
  }

  .due {
    background: var(--ink);
    color: var(--card);
    cursor: pointer;
  }

  .dice {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.42em;
    font-size: 2.6rem;
  }

  .many {
    font-size: 1.5rem;
  }

  @container screen (orientation: portrait) {
    .card {
      display: grid;
      grid-template-columns: 3fr 2fr;
      align-items: center;
      gap: 0.6rem;
      padding: 0.4rem;
    }
  }
</style>
