<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Change } from '../../../../engine/citizens/editing';
  import { timingOf, type Rule } from '../../../../engine/citizens/phases';
  import { LIMITS, TAILS_TAKES, type Scenario } from '../../../../engine/citizens/scenario';
  import { t } from '../../../base/messages';
  import Button from '../../../ui/widgets/Button.svelte';
  import Choice from '../../../ui/widgets/Choice.svelte';
  import Field from '../../../ui/widgets/Field.svelte';
  import Stepper from '../../../ui/widgets/Stepper.svelte';
  import PieceTray from './PieceTray.svelte';

  interface Props {
    scenario: Scenario;
    rule: Rule;
    onchange: (change: Change) => void;
    onremove: () => void;
  }

  let { scenario, rule, onchange, onremove }: Props = $props();

  type Figure = 'amount' | 'percent' | 'above' | 'interest' | 'wealth' | 'count' | 'every';
  const RANGES: Record<Figure, { min: number; max: number; step?: number }> = {
    amount: { min: 0, max: LIMITS.amount },
    percent: { min: 0, max: 100, step: 5 },
    above: { min: 0, max: LIMITS.above },
    interest: { min: 0, max: 100, step: 5 },
    wealth: { min: 1, max: LIMITS.floor },
    count: { min: 1, max: LIMITS.dice },
    every: { min: 1, max: LIMITS.rounds },
  };

  const mayBeNameless = $derived(rule.kind === 'coin' || rule.kind === 'dice');
  /** The field as it was last typed in, and the label that came of it: a blank one has a stand-in. */
  let typed = $state.raw<{ text: string; label?: string }>();

  function rename(text: string): void {
    const label = text.trim() || (mayBeNameless ? undefined : t(`phase.${rule.kind}`));
    typed = { text, label };
    onchange({ label });
  }
</script>

{#snippet figure(name: Figure, value: number)}
  <Stepper
    label={t(`workshop.${name}`)}
    {...RANGES[name]}
    bind:value={() => value, (next) => onchange({ [name]: next })}
  />
{/snippet}

<div class="stack">
  {#if rule.kind === 'grant'}
    <PieceTray pieces={rule.pieces} onchange={(pieces) => onchange({ pieces })} />
  {:else if rule.kind === 'cost'}
    <div class="row">
      {@render figure('amount', rule.amount)}
      {@render figure('percent', rule.percent)}
      {#if rule.percent > 0}{@render figure('above', rule.above)}{/if}
    </div>
  {/if}
  <div class="row">
    {#if rule.kind === 'grant' || rule.kind === 'cost'}
      {const every = $derived(timingOf(scenario, rule).every)}
      <Choice
        hideLabel
        label={t('workshop.often')}
        options={[
          { value: false, label: t('workshop.once') },
          { value: true, label: t('workshop.again') },
        ]}
        bind:value={
          () => every !== undefined,
          (again) => onchange({ every: again ? 1 : undefined, until: undefined })
        }
      />
      {#if every}{@render figure('every', every)}{/if}
    {:else if rule.kind === 'debt'}
      {@render figure('interest', rule.interest)}
    {:else if rule.kind === 'floor'}
      {@render figure('wealth', rule.wealth)}
    {:else if rule.kind === 'dice'}
      {@render figure('count', rule.count)}
    {:else if rule.kind === 'coin'}
      {const takes = $derived(rule.tailsTakes)}
      <Choice
        label={t('workshop.tailsTakes')}
        options={TAILS_TAKES.map((value) => ({ value, label: t(`workshop.takes.${value}`) }))}
        bind:value={() => takes, (tailsTakes) => onchange({ tailsTakes })}
      />
    {/if}
    <div class="name">
      {#if rule.label || mayBeNameless}
        <Field label={t(mayBeNameless ? 'workshop.standsFor' : 'workshop.label')}>
          <input
            maxlength={LIMITS.label}
            bind:value={
              () => (typed && typed.label === rule.label ? typed.text : (rule.label ?? '')), rename
            }
          />
        </Field>
      {/if}
    </div>
    <Button iconOnly icon={Trash} label={t('workshop.remove')} onclick={onremove} />
  </div>
</div>

<style>
  .stack {
    --gap: 0.4rem;
    margin-top: 0.2rem;
  }

  .row {
    align-items: end;
    gap: 0.4rem 0.9rem;
  }

  .name {
    flex: 1 1 7rem;
  }
</style>
