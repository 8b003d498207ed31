<script lang="ts">
  import { OUTCOMES, type Outcome } from '../../../engine/core/outcome';
  import { sum } from '../../../engine/simulation/statistics';
  import { t } from '../../base/messages';
  import { countOf } from './wording';
  import Bars from '../charts/Bars.svelte';

  let { outcomes, colour }: { outcomes: Partial<Record<Outcome, number>>; colour?: string } =
    $props();
  const rounds = $derived(sum(Object.values(outcomes)) || 1);
</script>

<Bars
  title={t('simulator.endings')}
  max={1}
  bars={OUTCOMES.map((outcome) => {
    const value = (outcomes[outcome] ?? 0) / rounds;
    return { label: t(`outcome.${outcome}`), value, text: countOf(value), colour };
  })}
/>
