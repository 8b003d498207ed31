<script lang="ts">
  import { allOnes } from '../../../engine/citizens/rules/dice';
  import { t } from '../../base/messages';
  import { changeSettings, settings } from '../../base/settings.svelte';
  import { PACE } from '../../table/staging';
  import type { Table } from '../../table/table.svelte';
  import ThrowPad from '../../table/ThrowPad.svelte';
  import Die from '../../ui/widgets/Die.svelte';
  import Toggle from '../../ui/widgets/Toggle.svelte';
  import { diceSentence } from '../../table/move-log';

  interface Props {
    table: Table;
    count: number;
    /** Whether the round is over, so that there is no playing on. */
    ended: boolean;
  }

  let { table, count, ended }: Props = $props();

  const thrown = $derived.by(() => {
    const { frames, cursor, frame } = table;
    for (let index = cursor; frames[index]?.round === frame.round; index--) {
      if (frames[index].event?.type === 'dice') return frames[index];
    }
  });
  const values = $derived(thrown?.event?.type === 'dice' ? thrown.event.values : null);
  const rolling = $derived(thrown === table.frame && table.dwell > 0);
  const due = $derived(table.awaiting === 'dice' && !table.computerToMove);
  const says = $derived.by(() => {
    if (rolling) return t('dice.rolling');
    if (due) return t('dice.roll');
    if (!thrown || !values) return t('dice.unrolled');
    if (ended && !allOnes(values)) return t('dice.last', { values: values.join(', ') });
    return diceSentence(thrown);
  });
  const { real } = $derived(table.view.head);
</script>

{#if real && due}
  <ThrowPad
    {table}
    names={Array.from({ length: count }, () => t('referee.whatFell'))}
    onenter={(rolls) =>
      table.act({ type: 'enter', event: { type: 'dice', values: rolls.map(Number) } })}
  />
{:else}
  <div class="card">
    <button
      class={{ due }}
      aria-disabled={!due}
      onclick={() => due && table.act({ type: 'chance' })}
    >
      <span class={['dice', { many: count > 4 }]} style:--count={count}>
        {#key thrown}
          {#each values ?? [] as value, index (index)}
            <Die
              {value}
              variation={index + (thrown?.at ?? 0)}
              tumble={rolling ? Math.min(table.dwell, PACE.firstDice) : 0}
            />
          {:else}
            {#each { length: count }, index (index)}<span class="blank" aria-hidden="true">
                ?
              </span>{/each}
          {/each}
        {/key}
      </span>
      <span class="says">
        {says}
      </span>
    </button>
    {#if !real}
      <Toggle
        label={t('dice.auto')}
        bind:checked={() => settings.autoRoll, (autoRoll) => void changeSettings({ autoRoll })}
      />{/if}
  </div>
{/if}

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

  .blank {
    display: grid;
    place-content: center;
    width: 1.6em;
    height: 1.6em;
    border: 1px solid var(--edge);
    border-radius: 0.16em;
    background: var(--card);
    color: var(--ink-soft);
    font-size: 0.625em;
  }

  /* A second row of them would push the controls out of sight. */
  .many {
    flex-wrap: nowrap;
    gap: 0.15em;
    font-size: min(1.5rem, 10.5rem / var(--count));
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
