<script lang="ts" module>
  import { decisionsOf, withWay } from '../../../engine/citizens/choosing';
  import type { Scenario } from '../../../engine/citizens/scenario';
  import { offerTitle } from './offer-wording';

  /** The title of the offer to take, by round. So it serves several scenarios, and outlasts an edit. */
  export type Picks = Record<number, string>;

  export function withPicks(scenario: Scenario, picks: Picks): Scenario {
    const way = decisionsOf(scenario).map(
      ({ round, offers }) =>
        offers.findIndex((offer) => offerTitle(offer, scenario) === picks[round]) + 1,
    );
    return withWay(scenario, way);
  }
</script>

<script lang="ts">
  import { t } from '../../base/messages';
  import Select from '../../ui/widgets/Select.svelte';

  let { scenarios, picks = $bindable() }: { scenarios: Scenario[]; picks: Picks } = $props();

  const due = $derived(
    scenarios.flatMap((scenario) =>
      decisionsOf(scenario).flatMap(({ round, offers }) =>
        offers.map((offer) => ({ round, title: offerTitle(offer, scenario) })),
      ),
    ),
  );
  const rounds = $derived([...Map.groupBy(due, ({ round }) => round)].sort(([a], [b]) => a - b));
</script>

{#if rounds.length > 0}
  <fieldset>
    <legend class="eyebrow">{t('way.title')}</legend>
    <div>
      {#each rounds as [round, offers] (round)}
        {const titles = $derived([...new Set(offers.map(({ title }) => title))])}
        <Select
          label={t('roundNumber', { round })}
          options={[
            { value: '', label: t('offer.none') },
            ...titles.map((title) => ({ value: title, label: title })),
          ]}
          bind:value={
            () => (titles.includes(picks[round]) ? picks[round] : ''),
            (title) => (picks = { ...picks, [round]: title })
          }
        />
      {/each}
    </div>
  </fieldset>
{/if}

<style>
  fieldset {
    flex: none;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 0.2rem;
    padding: 0;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(9.5rem, 100%), 1fr));
    gap: 0.4rem 0.6rem;
  }
</style>
