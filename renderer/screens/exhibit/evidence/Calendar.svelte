<!-- Visits by day: a row for each month that had any, darker where there were more. -->
<script lang="ts">
  import type { Period } from '../../../../engine/exhibit/period';
  import { sum } from '../../../../engine/simulation/statistics';
  import { t } from '../../../base/messages';
  import { dayAt } from './presets';
  import { dateFormat, number } from './wording';

  let { days, period }: { days: Record<string, number>; period: Required<Period> } = $props();

  const DATES = Array.from({ length: 31 }, (_, at) => at + 1);

  const most = $derived(Math.max(...Object.values(days)));
  const months = $derived([...new Set(Object.keys(days).map((day) => day.slice(0, 7)))].sort());

  /** Null for a day that the month lacks, or that was not asked about. */
  function countsIn(month: string): (number | null)[] {
    const [year, index] = month.split('-').map(Number);
    return DATES.map((date) => dayAt(year, index, date)).map((day) =>
      day.startsWith(month) && day >= period.from && day <= period.to ? (days[day] ?? 0) : null,
    );
  }
</script>

<div>
  <table style:--digits={Math.max(3, String(most).length)}>
    <thead>
      <tr>
        <td class="month"></td>
        {#each DATES as date (date)}<th scope="col">{number(date)}</th>{/each}
        <th scope="col" class="total">{t('evidence.total')}</th>
      </tr>
    </thead>
    <tbody>
      {#each months as month (month)}
        {const counts = $derived(countsIn(month))}
        <tr>
          <th scope="row" class="month">
            {dateFormat({ month: 'short', year: 'numeric' }).format(new Date(month))}
          </th>
          {#each counts as count, at (at)}
            <td class={{ day: count !== null }} style:--share={(count ?? 0) / most}>
              {count || ''}
            </td>
          {/each}
          <td class="total">{number(sum(counts.map(Number)))}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    container-type: inline-size;
  }

  table {
    width: 100%;
    border-spacing: 1px;
    font-size: calc(3.7cqw / var(--digits));
    table-layout: fixed;
    text-align: center;
  }

  th,
  td {
    padding: 0.5cqw 0;
    white-space: nowrap;
  }

  thead th {
    color: var(--ink-soft);
    font-weight: 400;
  }

  /* Never so dark that its number is lost. */
  .day {
    background: color-mix(in srgb, var(--entropy) calc(5% + 40% * var(--share)), var(--card));
  }

  .month,
  .total {
    font-size: 1.5cqw;
    font-weight: 650;
  }

  .month {
    width: 10.5cqw;
    text-align: start;
  }

  .total {
    width: 6.5cqw;
    text-align: end;
  }
</style>
