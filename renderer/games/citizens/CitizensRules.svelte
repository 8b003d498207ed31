<script lang="ts">
  import { phases, rulesOf } from '../../../engine/citizens/phases';
  import type { Scenario } from '../../../engine/citizens/scenario';
  import { scenarioName, t } from '../../base/messages';
  import { viewOf } from './phases';
  import Rulings from '../../table/rules/Rulings.svelte';
  import LifeLine from './LifeLine.svelte';
  import PhaseNote from './PhaseNote.svelte';

  let { scenario }: { scenario: Scenario } = $props();

  const RULINGS = ['white', 'castling', 'resign', 'draws', 'carry', 'deploy'] as const;
</script>

<p class="lead">{t('rules.citizens.lead')}</p>
<p>{t('rules.citizens.entropy')} {t('rules.citizens.noMove')}</p>
<section class="stack">
  <h2>{t('rules.citizens.phases', { scenario: scenarioName(scenario) })}</h2>
  <LifeLine {scenario} />
  <div class="columns">
    {#each phases(scenario) as phase, index (index)}<PhaseNote {phase} {scenario} />{/each}
  </div>
  <p class="lead"><em>{t('rules.citizens.question')}</em></p>
</section>
<Rulings
  rulings={[
    t('ruling.rounds', { rounds: scenario.rounds }),
    ...RULINGS.map((ruling) => t(`ruling.${ruling}`)),
    ...new Set(rulesOf(scenario).flatMap((rule) => viewOf(rule).ruling?.(scenario) ?? [])),
  ]}
/>
