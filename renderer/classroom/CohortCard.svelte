<script lang="ts">
  import type { Attribution } from '../../engine/citizens/attribution';
  import type { Cohort } from '../../engine/classroom/debrief';
  import { sum } from '../../engine/simulation/statistics';
  import Bars from '../charts/Bars.svelte';
  import { authored, percent, t } from '../messages';
  import CauseIcon from '../review/CauseIcon.svelte';

  /** `odds` is the simulator's chance of a win, once it is known. */
  let { cohort, colour, odds }: { cohort: Cohort; colour: string; odds: number | null } = $props();

  const { scenario, lives } = $derived(cohort);
  const finished = $derived(lives.filter(({ status }) => status !== 'playing').length);
  const won = $derived(lives.filter(({ status }) => status === 'xin-won').length);
  const predictions = $derived(lives.flatMap(({ prediction }) => prediction ?? []));
  const shares = $derived([
    [
      t('debrief.predicted'),
      predictions.length > 0 ? sum(predictions) / predictions.length / 100 : null,
    ],
    [t('debrief.lived', { won, finished }), finished > 0 ? won / finished : null],
    [t('debrief.simulated'), odds],
  ] as const);

  function mean(amount: (causes: Attribution) => number): number {
    return Math.round((10 * sum(lives.map(({ causes }) => amount(causes)))) / lives.length) / 10;
  }

  const causes = $derived({
    rules: t('debrief.rules', {
      granted: mean(({ rules }) => rules.granted),
      forfeited: mean(({ rules }) => rules.forfeited),
    }),
    luck: t('debrief.luck', {
      coin: mean(({ luck }) => luck.lostToCoin),
      dice: mean(({ luck }) => luck.roundsLostToDice),
    }),
    choices: t('debrief.choices', {
      gained: mean(({ choices }) => choices.captured + choices.promoted),
      lost: mean(({ choices }) => choices.lost),
    }),
  });
</script>

<section class="card stack" style:border-top-color={colour} aria-label={authored(scenario.name)}>
  <h2>
    {authored(scenario.name)} <span class="quiet">{t('livesCount', { lives: lives.length })}</span>
  </h2>
  <Bars
    title={t('editor.odds')}
    max={1}
    bars={shares.map(([label, share]) => ({
      label,
      colour,
      value: share ?? 0,
      text: share === null ? '–' : percent(share),
    }))}
  />
  <ul>
    {#each ['rules', 'luck', 'choices'] as const as cause (cause)}
      <li>
        <CauseIcon {cause} /><span><strong>{t(`summary.${cause}`)}.</strong> {causes[cause]}</span>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    --gap: 0.5rem;
    padding: 0.8rem 1rem;
    border-top-width: 0.3rem;
  }

  h2 {
    font-size: 1.3rem;
    overflow-wrap: anywhere;
  }

  h2 span {
    font-family: var(--sans);
    font-weight: 400;
  }

  li {
    display: flex;
    gap: 0.5rem;
    font-size: 0.9rem;
  }
</style>
