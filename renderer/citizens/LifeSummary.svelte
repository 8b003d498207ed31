<script lang="ts">
  import { wealth } from '../../engine/citizens/army';
  import { attribute } from '../../engine/citizens/attribution';
  import type { CitizensStory } from '../../engine/citizens/story';
  import LineChart from '../charts/LineChart.svelte';
  import { t } from '../messages';
  import Causes from './Causes.svelte';
  import { entropySeries, wealthSeries } from './wealth';

  let { story }: { story: CitizensStory } = $props();
</script>

<LineChart
  title={t('summary.wealth')}
  xLabel={t('round')}
  height={10}
  series={[wealthSeries(story), entropySeries(story.scenario.rounds)]}
/>
<Causes causes={attribute(story)} born={wealth(story.rounds[0].ledger.army)} />
<p class="quiet">{t('summary.unit')} {t('model')}</p>
