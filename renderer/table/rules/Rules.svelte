<!-- How to play: boards to solve, and for whoever asks, what boards cannot show. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Puzzle } from '../../../engine/games/puzzles';
  import { t } from '../../base/messages';
  import Choice from '../../ui/widgets/Choice.svelte';
  import PieceMoves from './PieceMoves.svelte';
  import Puzzles, { type BoardMarks } from './Puzzles.svelte';

  interface Props {
    puzzles: Puzzle[];
    marks?: BoardMarks;
    onward: { label: string; run: () => void };
    /** The session's own rules. */
    children: Snippet;
  }

  let { puzzles, marks, onward, children }: Props = $props();

  const parts = $derived((['boards', 'pieces', 'own'] as const).slice(puzzles.length > 0 ? 0 : 1));
  let chosen = $state<(typeof parts)[number]>();
  const part = $derived(chosen ?? parts[0]);
</script>

<div class="stack">
  <Choice
    label={t('rules.title')}
    hideLabel
    bind:value={() => part, (value) => (chosen = value)}
    options={parts.map((value) => ({ value, label: t(`rules.${value}`) }))}
  />
  <!-- Someone who looks up a piece comes back to the same board. -->
  {#if puzzles.length > 0}<div hidden={part !== 'boards'}>
      <Puzzles {puzzles} {marks} {onward} />
    </div>{/if}
  {#if part === 'pieces'}
    <PieceMoves />
  {:else if part === 'own'}
    {@render children()}
  {/if}
</div>
