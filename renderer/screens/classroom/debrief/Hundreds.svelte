<script lang="ts">
  import { meanOf } from '../../../../engine/classroom/debrief';
  import type { Odds, Question } from '../../../../engine/simulation/odds';
  import { t } from '../../../base/messages';
  import HundredBoards from '../../../ui/hundred/HundredBoards.svelte';
  import { figureOf } from '../../../ui/odds/wording';

  interface Row {
    label: string;
    colour: string;
    question: Question;
    odds: Odds | undefined;
    predictions: number[];
  }

  let { rows }: { rows: Row[] } = $props();
  const results = $state<(number | null)[]>([]);

  function markOf(predictions: number[]): { count: number; label: string } | undefined {
    const mean = meanOf(predictions);
    if (mean === null) return undefined;
    const count = Math.round(mean);
    return { count, label: t('debrief.ourGuess', { count }) };
  }
</script>

<ul class="gallery">
  {#each rows as { label, colour, question, odds, predictions }, index (index)}
    {const won = $derived(results[index] ?? null)}
    {const mark = $derived(markOf(predictions))}
    <li>
      <h3 class="clamped" style:color={colour}>{label}</h3>
      <HundredBoards {question} {mark} oncount={({ result }) => (results[index] = result)} />
      <strong>{won === null ? '…' : t('debrief.ofThese', { won })}</strong>
      <p class={{ held: won === null }}>
        {t('debrief.longRun', { figure: figureOf(odds) })}{mark ? ` · ${mark.label}` : ''}
      </p>
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: 0.8em 2.4em;
  }

  li {
    --lines: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.2em;
    width: 15.5em;
  }

  h3 {
    font-size: 1.1em;
    line-height: 1.25;
  }

  p {
    color: var(--ink-soft);
    font-size: 0.75em;
  }

  /* It would give the result away. */
  .held {
    visibility: hidden;
  }
</style>
