<!-- What the visits show. The staff screen and the report both draw this. -->
<script lang="ts">
  import { LAST_STEPS, LENGTHS } from '../../../../engine/exhibit/evidence';
  import { sum } from '../../../../engine/simulation/statistics';
  import { t } from '../../../base/messages';
  import Bars from '../../../ui/charts/Bars.svelte';
  import BeforeAndAfter from './BeforeAndAfter.svelte';
  import Calendar from './Calendar.svelte';
  import { dayColumns, hourColumns } from './column-counts';
  import Columns from './Columns.svelte';
  import { daysOf, type Figures } from './figures';
  import Guesses from './Guesses.svelte';
  import { barOf, lengthInWords, number, usualWording } from './wording';

  let { figures }: { figures: Figures } = $props();

  /** Under this many visits, a bar's length is mostly chance. */
  const FEW = 30;

  const { visits, days, hours, seconds, lengths, left, guesses, answers, poll } = $derived(figures);
  const period = $derived(daysOf(figures));
  const columns = $derived(period && dayColumns(days, period));
  const untimed = $derived(visits - sum(Object.values(hours)));
  const polled = $derived(sum(poll));
  const steps = $derived(LAST_STEPS.filter((step) => step !== 'unknown' || left.unknown > 0));

  function band(at: number): string {
    const [from, to] = LENGTHS.slice(at, at + 2).map(lengthInWords);
    if (!to) return t('evidence.longer', { from });
    return at === 0 ? t('evidence.shorter', { to }) : t('evidence.between', { from, to });
  }
</script>

{#if seconds && period}
  <div class="findings">
    <dl>
      {#each [['visits', number(visits)], ['days', number(Object.keys(days).length)], ['length', lengthInWords(seconds.middle)], ['ended', number(left.end)]] as const as [name, figure] (name)}
        <div>
          <dt>{t(`evidence.sum.${name}`)}</dt>
          <dd>{figure}</dd>
        </div>
      {/each}
    </dl>
    {#if visits < FEW}<p><strong>{t('evidence.few', { visits })}</strong></p>{/if}
    <div class="part answers">
      <h3>{t('evidence.beforeAndAfter')}</h3>
      {#each answers as each, at (at)}
        <BeforeAndAfter answers={each} />
      {:else}
        <p class="quiet">{t('evidence.noAnswers')}</p>
      {/each}
    </div>
    <div class="part">
      <h3>{t('evidence.byDay')}</h3>
      {#if columns}<Columns {columns} />{:else}<Calendar {days} {period} />{/if}
    </div>
    <section class="part">
      <h3>{t('evidence.byHour')}</h3>
      {#if untimed < visits}<Columns columns={hourColumns(hours)} />{/if}
      {#if untimed > 0}<p class="quiet">{t('evidence.untimed', { count: untimed })}</p>{/if}
    </section>
    <div class="pair">
      <section class="part">
        <h3>{t('evidence.time')}</h3>
        <Bars
          max={visits}
          bars={lengths.map((count, at) => ({
            label: band(at),
            value: count,
            text: number(count),
          }))}
        />
        <p class="quiet">{t('evidence.timeHint')}</p>
      </section>
      <section class="part">
        <h3>{t('evidence.left')}</h3>
        <Bars
          max={visits}
          bars={steps.map((step) => ({
            label: t(`evidence.beat.${step}`),
            value: left[step],
            text: number(left[step]),
          }))}
        />
        {#if untimed > 0}<p class="quiet">{t('evidence.oldEnds')}</p>{/if}
      </section>
    </div>
    <section class="part">
      <h3>{t('evidence.guessing')}</h3>
      <Guesses {guesses} />
      {#if guesses.some(({ spread }) => spread)}<p class="quiet">{t('evidence.model')}</p>{/if}
    </section>
    {#if polled > 0}
      {const { text, choices } = $derived(usualWording())}
      <section class="part">
        <h3>{t('evidence.poll')}</h3>
        <p><strong>{text}</strong></p>
        <Bars max={polled} bars={poll.map((count, at) => barOf(choices[at], count, polled))} />
        <p class="quiet">{t('evidence.pollHint')}</p>
      </section>
    {/if}
    <section class="part">
      <h3>{t('evidence.limits')}</h3>
      <p>{t('evidence.limits.visits')}</p>
      {#if answers.length > 0}
        <p>{t('evidence.limits.answers')}</p>
        <p>{t('evidence.limits.before')}</p>
        <p class="quiet">{t('evidence.limits.test')}</p>
      {/if}
    </section>
  </div>
{:else}
  <p class="quiet">{t('evidence.none')}</p>
{/if}

<style>
  /* Blocks, since a grid is cut badly at the foot of a page. */
  .findings > :global(* + *) {
    margin-top: 1.7rem;
  }

  .part > :global(* + *) {
    margin-top: 0.6rem;
  }

  .answers > :global(section + section) {
    margin-top: 1.5rem;
  }

  h3 {
    padding-bottom: 0.25rem;
    border-bottom: 1px solid var(--line);
    font: 560 1.35rem / 1.2 var(--serif);
    break-after: avoid;
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(20rem, 1fr));
    gap: 1.7rem 2.4rem;
    break-inside: avoid;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, auto));
    gap: 0.6rem;
    margin: 0;
  }

  dl > div {
    padding: 0.7rem 0.9rem;
    border-radius: var(--radius);
    background: var(--paper);
  }

  dt {
    color: var(--ink-soft);
    font-size: 0.9rem;
  }

  dd {
    margin: 0;
    font: 560 1.8rem / 1.25 var(--serif);
  }
</style>
