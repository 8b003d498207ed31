<script lang="ts">
  import { untrack } from 'svelte';
  import { wholePercent } from '../../../../engine/languages/figures';
  import { rulesKey } from '../../../../engine/citizens/identity';
  import { usualLevels, type Scenario } from '../../../../engine/citizens/scenario';
  import { bargain, priceOf } from '../../../../engine/simulation/bargain';
  import type { Odds } from '../../../../engine/simulation/odds';
  import { scenarioName, t } from '../../../base/messages';
  import Dots from '../../../ui/odds/Dots.svelte';
  import OddsNote from '../../../ui/odds/OddsNote.svelte';
  import { watchOdds } from '../../../ui/odds/watch.svelte';
  import { figureOf, shareOf } from '../../../ui/odds/wording';
  import { wayInWords } from '../offer-wording';

  let { base, scenario }: { base: Scenario; scenario: Scenario } = $props();

  /** Milliseconds without a change before the odds are asked for. */
  const SETTLE = 200;
  /** Fewer lives than this swing too wildly to watch. */
  const LEAST_LIVES = 100;

  const rules = $derived(rulesKey(scenario));
  let asked = $state.raw(untrack(() => scenario));
  $effect(() => {
    if (rules === rulesKey(asked)) return;
    const timer = setTimeout(() => (asked = scenario), SETTLE);
    return () => clearTimeout(timer);
  });

  const watched = watchOdds(() =>
    [base, asked].map((each) => ({ scenario: each, levels: usualLevels(base) })),
  );
  const current = $derived(
    rules === rulesKey(asked) &&
      watched.odds.length > 0 &&
      watched.odds.every(({ tally }) => tally.lives >= LEAST_LIVES),
  );
  /** The last answer. Its dots stay while the next is found, but none of its figures. */
  let last = $state.raw<Odds[]>([]);
  $effect.pre(() => {
    if (current) last = watched.odds;
  });

  const [before, now] = $derived(last);
  const deal = $derived(now ? bargain(before, now) : undefined);
  const count = $derived(wholePercent(shareOf(now) ?? 0));
  const finished = $derived(current && last.every((odds) => odds.finished));
  const unchanged = $derived(rules === rulesKey(base));

  const verdict = $derived.by(() => {
    if (unchanged) return t('workshop.unchanged');
    if (!current || !deal) return t('workshop.living');
    if (deal.wins === 0) return t(finished ? 'workshop.same' : 'workshop.sameSoFar');
    const way = deal.wins > 0 ? 'workshop.more' : 'workshop.fewer';
    const verdict = t(way, { count: Math.abs(deal.wins) });
    return finished ? verdict : t('workshop.soFar', { verdict });
  });
  const rate = $derived.by(() => {
    // A ratio of two unfinished figures swings too far to be worth reading.
    if (unchanged || !finished || !deal?.wins) return '';
    const { wins, extra, perPawn } = deal;
    if (perPawn === null) return t(wins > 0 ? 'workshop.free' : 'workshop.wasted');
    return t(wins > 0 ? 'workshop.buys' : 'workshop.costs', { extra: Math.abs(extra), perPawn });
  });

  function pawns(odds: Odds | undefined, part: 'given' | 'collected'): string {
    return odds ? t('workshop.pawns', { pawns: priceOf(odds.tally)[part] }) : '…';
  }
</script>

<div class="card outcome" data-finished={finished}>
  <div class="odds">
    <div class={['dots picture', { stale: !current }]}>
      <Dots {count} before={count - (deal?.wins ?? 0)} />
    </div>
    <div>
      <p class="eyebrow">{t('workshop.won')}</p>
      <p class={['figure', { finished }]}>{figureOf(current ? now : undefined)}</p>
      <p class="quiet clamped">
        {t('workshop.against', { figure: figureOf(before), name: scenarioName(base) })}
      </p>
    </div>
  </div>
  <p class="verdict lead" role="status" aria-busy={!finished}>{verdict}</p>
  <div class="price stack">
    <table>
      <thead>
        <tr class="eyebrow">
          <th scope="col">{t('workshop.price')}</th>
          <th scope="col">{t('workshop.before')}</th>
          <th scope="col">{t('workshop.now')}</th>
        </tr>
      </thead>
      <tbody>
        {#each ['given', 'collected'] as const as part (part)}
          <tr>
            <th scope="row">{t(`workshop.${part}`)}</th>
            <td>{pawns(before, part)}</td>
            <td class="now">{pawns(current ? now : undefined, part)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="rate">{rate}</p>
  </div>
  <div class="note">
    <p class="quiet">{wayInWords(scenario)}</p>
    <OddsNote odds={current ? last : []} />
  </div>
</div>

<style>
  .outcome {
    --change: var(--xin);
    display: grid;
    flex: 1 0 auto;
    grid-template: auto auto auto 1fr / minmax(0, 1fr);
    gap: 0.7rem 1.6rem;
    padding: 1rem;
  }

  .odds {
    display: grid;
    grid-template-columns: min(44%, var(--height) * 0.2) minmax(0, 1fr);
    align-items: center;
    gap: 0.9rem;
  }

  .dots {
    transition: opacity 0.2s;
  }

  .stale {
    opacity: 0.35;
  }

  .figure {
    min-height: 2.2rem;
    margin: 0.15rem 0;
    color: var(--ink-soft);
    font: 600 1.25rem / 1.1 var(--serif);
    align-content: center;
  }

  .figure.finished {
    color: var(--xin);
    font-size: 1.9rem;
  }

  .clamped {
    --lines: 3;
    line-height: 1.25;
  }

  .verdict {
    min-height: 2.5em;
    font-size: 1.2rem;
    line-height: 1.25;
  }

  .price {
    --gap: 0.5rem;
  }

  table {
    width: 100%;
    border-spacing: 0;
  }

  th {
    font-weight: 650;
    text-align: start;
  }

  thead th {
    padding-bottom: 0.2rem;
    letter-spacing: 0.04em;
    vertical-align: bottom;
  }

  tbody tr > * {
    border-top: 1px solid var(--wash);
  }

  th + th,
  td {
    padding-inline-start: 0.6rem;
    text-align: end;
  }

  td {
    color: var(--ink-soft);
    font: 1.2rem / 1.5 var(--serif);
  }

  .now {
    color: var(--ink);
    font-weight: 650;
  }

  .rate {
    min-height: 2.6em;
    font-weight: 650;
    line-height: 1.3;
  }

  .note {
    align-self: end;
  }

  @container screen (orientation: portrait) {
    .outcome {
      grid-template: auto auto auto / repeat(2, minmax(0, 1fr));
    }

    .price {
      grid-area: 1 / 2 / 3;
    }

    .note {
      grid-column: 1 / -1;
      min-height: 4rem;
    }
  }

  @container screen (width < 40rem) {
    .outcome {
      grid-template: none / minmax(0, 1fr);
    }
    .price {
      grid-area: auto;
    }
  }
</style>
