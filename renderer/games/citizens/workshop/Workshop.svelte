<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { FOR_SALE } from '../../../../engine/citizens/budget';
  import { decisionsOf } from '../../../../engine/citizens/choosing';
  import {
    idOf,
    withChange,
    withoutRule,
    withRule,
    type Change,
  } from '../../../../engine/citizens/editing';
  import { rulesOf, type Rule } from '../../../../engine/citizens/phases';
  import type { Scenario } from '../../../../engine/citizens/scenario';
  import { t } from '../../../base/messages';
  import Button from '../../../ui/widgets/Button.svelte';
  import Axis from './Axis.svelte';
  import Birth from './Birth.svelte';
  import { offerTitle } from '../offer-wording';
  import { phaseName } from '../phases';
  import WayFields, { withPicks, type Picks } from '../WayFields.svelte';
  import { copyOf } from './copy';
  import Deck from './Deck.svelte';
  import Outcome from './Outcome.svelte';
  import Purse from './Purse.svelte';
  import RuleCard from './RuleCard.svelte';

  interface Props {
    /** Replaced at each change by another that is valid. Begin with `copyOf(base, name)`. */
    scenario: Scenario;
    /** What the odds and the price are read against. */
    base: Scenario;
    /** In pawns. It makes a challenge, in which only gifts and the floor can be changed. */
    purse?: { budget: number; spent: number };
  }

  let { scenario = $bindable(), base, purse }: Props = $props();

  /** The open card keeps its place among the others, so that it never moves from under a finger. */
  let open = $state.raw<{ id: string; place: number }>();
  let past = $state.raw<Scenario[]>([]);
  /** For the odds alone: no part of the scenario. */
  let picks = $state.raw<Picks>({});
  let lastGesture: string | undefined;

  const challenge = $derived(purse !== undefined);
  const placeOf = (rule: Rule): number => (idOf(rule) === open?.id ? open.place : rule.round);
  const rules = $derived(rulesOf(scenario).sort((a, b) => placeOf(a) - placeOf(b)));

  /** A run of one `gesture`, such as a slide or a typed name, is undone at once. */
  function become(next: Scenario, gesture?: string): void {
    if (!gesture || gesture !== lastGesture) past = [...past, scenario];
    lastGesture = gesture;
    scenario = next;
  }

  function undo(): void {
    // The budget is set outside the workshop, so it is no step to undo.
    scenario = { ...past[past.length - 1], budget: scenario.budget };
    past = past.slice(0, -1);
    lastGesture = undefined;
  }

  function toggle(rule: Rule): void {
    open = idOf(rule) === open?.id ? undefined : { id: idOf(rule), place: rule.round };
  }

  function add(template: Rule): void {
    const before = rules.map(idOf);
    const next = withRule(scenario, template, phaseName(template, scenario));
    const [added] = rulesOf(next).filter((rule) => !before.includes(idOf(rule)));
    become(next);
    open = { id: idOf(added), place: added.round };
    pick(added);
  }

  function change(rule: Rule, fields: Change): void {
    const gesture = fields.pieces ? undefined : `${idOf(rule)} ${Object.keys(fields)}`;
    become(withChange(scenario, rule, fields), gesture);
    pick(rule);
  }

  /** The odds take the offer being worked on, or no change to it would move them. */
  function pick(edited: Rule): void {
    const rule = rules.find((each) => idOf(each) === idOf(edited));
    const decision = decisionsOf(scenario).find(({ round }) => round === rule?.round);
    const offer = decision?.offers.find(({ terms }) => terms === rule?.terms);
    if (decision && offer) picks = { ...picks, [decision.round]: offerTitle(offer, scenario) };
  }

  function remove(rule: Rule): void {
    open = undefined;
    become(withoutRule(scenario, rule));
  }
</script>

<div class="workshop" style:--rounds={scenario.rounds}>
  <section class="bench" aria-label={t('workshop.rules')}>
    <Axis rounds={scenario.rounds} />
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div class="cards stack" role="group" aria-label={t('life.line')} tabindex="0">
      <Birth
        {scenario}
        onrounds={challenge ? undefined : (rounds) => become({ ...scenario, rounds }, 'rounds')}
      />
      {#each rules as rule (idOf(rule))}
        {const fixed = $derived(challenge && !FOR_SALE.includes(rule.kind))}
        <RuleCard
          {scenario}
          {rule}
          {fixed}
          open={!fixed && idOf(rule) === open?.id}
          ontoggle={() => toggle(rule)}
          onchange={(fields) => change(rule, fields)}
          onremove={() => remove(rule)}
        />
      {/each}
    </div>
    <Deck {scenario} {challenge} onadd={add}>
      <span data-rapid>
        <Button
          iconOnly
          icon={Undo}
          label={t('undo')}
          disabled={past.length === 0}
          onclick={undo}
        />
      </span>
    </Deck>
  </section>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <section class="result stack" aria-label={t('workshop.result')} tabindex="0">
    {#if purse}
      <Purse {...purse} onrestart={() => become(copyOf(base, scenario.name))} />
    {/if}
    <WayFields scenarios={[scenario]} bind:picks />
    <Outcome base={withPicks(base, picks)} scenario={withPicks(scenario, picks)} />
  </section>
</div>

<style>
  /* It fills the height that a flex column leaves it, so that the odds stay in sight. */
  .workshop {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(19rem, 31%, 26rem);
    gap: 1.2rem;
    min-height: 28rem;
    contain: size;
  }

  .bench {
    /* From the bench's edge to a card's track. */
    --inset: 1.3rem;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    border-radius: var(--radius);
    background: var(--wash);
  }

  .cards {
    --gap: 0.35rem;
    position: relative;
    padding: 0.2rem 0.5rem 0.5rem;
    overflow-y: scroll;
    outline-offset: -0.2rem;
  }

  .result {
    position: relative;
    overflow-y: auto;
  }

  @container screen (orientation: portrait) {
    .workshop {
      grid-template: fit-content(42%) minmax(0, 1fr) / minmax(0, 1fr);
    }

    .result {
      order: -1;
    }
  }

  /* A phone scrolls the whole, since it has no room for parts that scroll by themselves. */
  @container screen (width < 40rem) or (height < 36rem) {
    .workshop {
      grid-template: auto / minmax(0, 1fr);
      contain: none;
    }
    .bench {
      grid-template-rows: none;
    }
    .cards,
    .result {
      overflow-y: visible;
    }
    /* The purse stands before the rules that spend it, and their result after them. */
    .result {
      display: contents;
    }
    .result > :global(:first-child:not(:last-child)) {
      order: -1;
    }
  }
</style>
