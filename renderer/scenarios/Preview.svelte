<script lang="ts">
  import { onDestroy } from 'svelte';
  import { overruns, phases } from '../../engine/citizens/phases';
  import type { Scenario } from '../../engine/citizens/scenario';
  import { BUILT_IN, DEFAULT_SCENARIO } from '../../engine/citizens/scenarios';
  import { winChance } from '../../engine/simulation/statistics';
  import Bars from '../charts/Bars.svelte';
  import BirthBoard from '../citizens/BirthBoard.svelte';
  import LifeLine from '../citizens/LifeLine.svelte';
  import { phaseSentence } from '../citizens/wording';
  import { authored, percent, t } from '../messages';
  import { Odds } from '../simulator/odds.svelte';
  import OddsNote from '../simulator/OddsNote.svelte';
  import { usualRun } from '../simulator/usual';

  let { scenario }: { scenario: Scenario } = $props();

  /** Milliseconds without a change before the odds are worked out again. */
  const SETTLE = 350;

  const american = BUILT_IN[DEFAULT_SCENARIO];
  const [mine, theirs] = [new Odds(), new Odds()];
  /** Without its words, so that typing a name does not start the simulation again. */
  const rules = $derived(
    JSON.stringify({
      ...scenario,
      name: american.name,
      description: undefined,
      questions: undefined,
      grants: scenario.grants.map((grant) => ({ ...grant, label: american.name })),
    }),
  );

  function bar(
    label: string,
    { progress }: Odds,
    colour?: string,
  ): { label: string; value: number; text: string; colour?: string } {
    const tally = progress?.results[0].tally;
    if (!tally?.lives) return { label, value: 0, text: '…' };
    const { value, low, high } = winChance(tally);
    return { label, value, colour, text: `${percent(value)} (${percent(low)}–${percent(high)})` };
  }

  void theirs.start(usualRun([{ scenario: american }]));

  $effect(() => {
    const run = usualRun([{ scenario: JSON.parse(rules) }]);
    const timer = setTimeout(() => mine.start(run), SETTLE);
    return () => clearTimeout(timer);
  });

  onDestroy(() => [mine, theirs].forEach((odds) => odds.close()));
</script>

<section class="card stack" aria-label={t('editor.preview')}>
  <LifeLine {scenario} />
  <div class="rules">
    <BirthBoard {scenario} />
    <ul>
      {#each phases(scenario) as phase, index (index)}<li>
          {phaseSentence(phase, scenario)}
        </li>{/each}
    </ul>
  </div>
  {#if overruns(scenario)}<p class="warning" role="status">
      {t('editor.unreached', { rounds: scenario.rounds })}
    </p>{/if}
  <Bars
    title={t('editor.odds')}
    max={1}
    bars={[bar(t('editor.this'), mine, 'var(--xin)'), bar(authored(american.name), theirs)]}
  />
  <OddsNote odds={mine} />
</section>

<style>
  .rules {
    display: grid;
    grid-template-columns: 2fr 3fr;
    align-items: start;
    gap: 1rem;
  }

  li {
    margin-bottom: 0.4rem;
    font-size: 0.9rem;
    line-height: 1.25;
  }

  .warning {
    color: var(--xin);
    font-weight: 650;
  }
</style>
