<script lang="ts">
  import { phases } from '../../engine/citizens/phases';
  import type { Scenario } from '../../engine/citizens/scenario';
  import BirthBoard from '../citizens/BirthBoard.svelte';
  import LifeLine from '../citizens/LifeLine.svelte';
  import PhaseNote from '../citizens/PhaseNote.svelte';
  import { authored, t } from '../messages';
  import Opening from './Opening.svelte';
  import Rulings from './Rulings.svelte';

  let { scenario }: { scenario: Scenario } = $props();

  const BASICS = ['entropy', 'move', 'noMove', 'win'] as const;
  const RULINGS = ['white', 'castling', 'resign', 'draws', 'carry', 'deploy'] as const;
</script>

<Opening lead={t('rules.citizens.lead')} points={BASICS.map((rule) => t(`rules.citizens.${rule}`))}>
  <BirthBoard {scenario} />
</Opening>
<section class="stack">
  <h2>{t('rules.citizens.phases', { scenario: authored(scenario.name) })}</h2>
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
    ...(scenario.queenCoin ? [t('ruling.coin')] : []),
  ]}
/>
