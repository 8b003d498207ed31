<script lang="ts">
  import { bounded } from '../../engine/review/turning-points';
  import LineChart from '../charts/LineChart.svelte';
  import { entropySeries, wealthSeries } from '../citizens/wealth';
  import { t } from '../messages';
  import { sideName } from '../play/names';
  import type { Replay } from './replay.svelte';

  /** On paper the charts have no cursor. */
  let { replay, printed = false }: { replay: Replay; printed?: boolean } = $props();

  const { head, story, frames } = $derived(replay.recording);
  const points = $derived(
    frames.flatMap((frame, x) => {
      const assessment = frames[x + 1]?.event && replay.assessments[frame.at];
      return assessment ? [{ x, y: Math.round(bounded(assessment.score) / 10) / 10 }] : [];
    }),
  );
  const reach = $derived(points.reduce((most, { y }) => Math.max(most, Math.abs(y)), 2));
  const name = $derived(sideName(head, 'white'));
</script>

<div class="columns">
  {#if story.game === 'citizens'}
    <LineChart
      title={t('summary.wealth')}
      xLabel={t('round')}
      height={8}
      series={[wealthSeries(story), entropySeries(story.scenario.rounds)]}
      cursor={printed ? undefined : replay.frame.round}
      onseek={(round) => replay.seekRound(round)}
    />
  {/if}
  <LineChart
    title={t('review.evaluation', { name })}
    xLabel={t('review.step')}
    height={8}
    xDomain={[0, replay.last]}
    yDomain={[-reach, reach]}
    series={[{ label: name, colour: 'var(--entropy)', filled: true, faint: true, points }]}
    cursor={printed ? undefined : replay.cursor}
    onseek={(index) => replay.seek(index)}
  />
</div>

<style>
  div {
    --column: 14rem;
    align-items: end;
    gap: 0.4rem 1.2rem;
  }
</style>
