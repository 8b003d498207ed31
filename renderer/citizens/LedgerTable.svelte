<script lang="ts">
  import { muster, wealth, type Army } from '../../engine/citizens/army';
  import type { Ledger } from '../../engine/citizens/story';
  import { authored, t } from '../messages';
  import ArmyRow from './ArmyRow.svelte';

  interface Props {
    ledger: Ledger;
    round: number;
    /** Keeps back what the coin takes, until it has landed. */
    undecided?: boolean;
  }

  let { ledger, round, undecided = false }: Props = $props();

  interface Line {
    label: string;
    /** Text in place of an army that is not, or not yet, there. */
    army: Army | string;
    sign?: string;
    total?: boolean;
  }

  const lines = $derived.by(() => {
    const all: Line[] = [];
    if (round > 1) {
      all.push({ label: t('ledger.kept'), army: ledger.kept ?? t('ledger.notCarried') });
      all.push({ label: t('ledger.captured'), army: ledger.captured ?? t('ledger.notCarried') });
    }
    if (ledger.coin || undecided) {
      all.push({
        label: t('ledger.lostToCoin'),
        army: undecided ? '?' : ledger.lostToCoin,
        sign: '−',
      });
    }
    all.push(
      ...ledger.grants.map((grant) => ({ label: authored(grant.label), army: grant.pieces })),
    );
    const army = undecided ? muster(ledger.army, ledger.lostToCoin) : ledger.army;
    all.push({ label: t('ledger.army'), army, total: true });
    if (!undecided && wealth(ledger.reserve) > 0) {
      all.push({ label: t('ledger.reserve'), army: ledger.reserve });
    }
    return all;
  });
</script>

<table>
  <thead>
    <tr class="eyebrow">
      <th colspan="2">{t('ledger.title', { round })}</th>
      <th class="worth">{t('wealth')}</th>
    </tr>
  </thead>
  <tbody>
    {#each lines as { label, army, sign, total }, index (index)}
      <tr class={{ total }} style:animation-delay="{index * 110}ms">
        <th scope="row">{label}</th>
        {#if typeof army === 'string'}
          <td class="quiet" colspan="2">{army}</td>
        {:else}
          <td class="army"><ArmyRow {army} /></td>
          <td class="worth">{wealth(army) > 0 ? sign : ''}{wealth(army)}</td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }

  th {
    font-weight: 600;
    line-height: 1.15;
    text-align: left;
    overflow-wrap: anywhere;
  }

  thead th {
    padding-bottom: 0.3rem;
    overflow-wrap: normal;
  }

  tbody tr {
    height: 2.6rem;
    border-top: 1px solid var(--wash);
    animation: arrive 0.35s backwards;
  }

  .army {
    width: 54%;
  }

  .worth {
    width: 3rem;
    text-align: right;
  }

  td.worth {
    font: 500 1.3rem var(--serif);
  }

  tbody .total {
    border-top: 0.12rem solid var(--ink);
  }

  .total td.worth {
    color: var(--xin);
    font-size: 1.9rem;
    font-weight: 650;
  }
</style>
