<script lang="ts">
  import Equal from '@lucide/svelte/icons/equal';
  import Trophy from '@lucide/svelte/icons/trophy';
  import X from '@lucide/svelte/icons/x';
  import { appliesIn, kindOf, phases, type Phase } from '../../../engine/citizens/phases';
  import type { Scenario } from '../../../engine/citizens/scenario';
  import type { Round } from '../../../engine/citizens/story';
  import { list, t } from '../../base/messages';
  import PhaseIcon from './PhaseIcon.svelte';
  import { phaseName } from './phases';
  import { endSentence } from './wording';

  interface Props {
    scenario: Scenario;
    /** The rounds whose ending may be shown. */
    ended?: Round[];
    current?: number;
    /** Shown in place of the rounds' numbers. */
    ages?: number[];
    /** Without the icons of the rules, which only someone who has read the rules can tell apart. */
    bare?: boolean;
  }

  let { scenario, ended = [], current = 0, ages, bare }: Props = $props();

  /** A longer life shows this many rounds around the current one. */
  const MOST_SHOWN = 20;

  const all = $derived(phases(scenario));
  const shown = $derived(Math.min(scenario.rounds, MOST_SHOWN));
  const first = $derived(
    Math.max(1, Math.min(current - MOST_SHOWN / 2, scenario.rounds - shown + 1)),
  );
  const numbers = $derived(Array.from({ length: shown }, (_, index) => first + index));

  const comingAgain = (round: number): Phase[] =>
    all.filter(
      (phase) =>
        phase.kind !== 'birth' &&
        kindOf(phase).most &&
        round > phase.round &&
        appliesIn(scenario, phase, round),
    );
</script>

<ol aria-label={t('life.line')}>
  {#each numbers as number (number)}
    {const round = $derived(ended[number - 1])}
    {const beginning = $derived(all.filter((phase) => phase.round === number))}
    {const state = $derived(
      round ? endSentence(round) : t(number === current ? 'life.now' : 'life.ahead'),
    )}
    <li
      class={[
        round ? (round.winner ?? 'drawn') : 'open',
        { more: number === first + shown - 1 && number < scenario.rounds },
      ]}
      aria-current={number === current ? 'step' : undefined}
      title={state}
    >
      <span class="unseen">{t('roundNumber', { round: number })}: {state}</span>
      <!-- Never both a number and a cross: a stranger reads “3 ×” as three times. -->
      <span class="bead" aria-hidden="true">
        {#if round?.winner === 'xin'}
          <Trophy />
        {:else if ages || !round}
          {ages?.[number - 1] ?? number}
        {:else if round.winner}
          <X />
        {:else}
          <Equal />
        {/if}
      </span>
      {#if !bare}<span class="phases">
          {#each [...beginning, ...(beginning.length ? [] : comingAgain(number))].slice(0, 3) as phase, index (index)}
            <span class={['icon', { again: phase.round < number }]}><PhaseIcon {phase} /></span>
          {/each}
          <span class={['name clamped', { unseen: beginning.length > 1 }]}>
            {list(beginning.map((phase) => phaseName(phase, scenario)))}
          </span>
        </span>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }

  li {
    position: relative;
    display: grid;
    grid-template: 2rem 1.7rem / minmax(0, 1fr);
    place-items: center;
    container-type: inline-size;
  }

  li:not(:last-child)::before,
  .more::before {
    position: absolute;
    top: 0.94rem;
    inset-inline-start: 50%;
    width: 100%;
    border-top: 0.12rem solid var(--ink);
    content: '';
  }

  li.open::before {
    border-top: 0.12rem dotted var(--edge);
  }

  li.more::before {
    width: 50%;
  }

  .bead {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: min(1.9rem, 95cqw);
    height: min(1.9rem, 95cqw);
    padding: 0 min(0.45rem, 6cqw);
    border: 1px solid var(--edge);
    border-radius: 1rem;
    background: var(--card);
    font-size: min(0.9rem, 38cqw);
    font-weight: 700;
  }

  .bead :global(svg) {
    font-size: 1.2em;
    stroke-width: 3;
  }

  .entropy .bead,
  .xin .bead {
    border-color: transparent;
    background: var(--entropy);
    color: var(--card);
  }

  .xin .bead {
    background: var(--xin);
  }

  .drawn .bead {
    background: var(--wash);
  }

  [aria-current] .bead {
    box-shadow:
      0 0 0 0.12rem var(--paper),
      0 0 0 0.28rem var(--xin);
  }

  .phases {
    display: flex;
    align-items: center;
    gap: 0.2rem;
    max-width: 100%;
    margin-top: 0.3rem;
    color: var(--ink-soft);
    font-size: 0.78rem;
    font-weight: 600;
  }

  .icon {
    font-size: min(1.25rem, 45cqw);
  }

  .again {
    opacity: 0.45;
  }

  .name {
    line-height: 1.05;
  }

  .name:lang(de) {
    font-size: min(1em, 11.5cqw);
  }

  @container (width < 5.6rem) {
    .name {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
  }
</style>
