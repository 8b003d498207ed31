<script lang="ts">
  import { wealth } from '../../engine/citizens/army';
  import Marks from '../bartleby/Marks.svelte';
  import Diagram from '../board/Diagram.svelte';
  import LifeLine from '../citizens/LifeLine.svelte';
  import { t } from '../messages';
  import { sessionTitle } from '../play/names';
  import type { Recording } from '../review/replay.svelte';
  import { recordingResult } from '../review/wording';

  /** `step` may be past the end, where the result stays on show. */
  let { recording, step }: { recording: Recording; step: number } = $props();

  const { head, story, frames } = $derived(recording);
  const over = $derived(step >= frames.length);
  const frame = $derived(frames[Math.min(step, frames.length - 1)]);
  const round = $derived(frame.round);
</script>

<div class="life">
  <p class="start">
    {story.game === 'citizens'
      ? t('attract.born', { wealth: wealth(story.rounds[0].ledger.army) })
      : sessionTitle(head)}
  </p>
  <div class="frame">
    <Diagram fen={frame.fen} label={sessionTitle(head)}>
      {#if 'bartlebys' in frame}<Marks {frame} />{/if}
    </Diagram>
    {#if over}<p class={['result', { won: story.status.endsWith('-won') }]}>
        {recordingResult(recording)}
      </p>{/if}
  </div>
  {#if story.game === 'citizens'}
    <LifeLine
      scenario={story.scenario}
      ended={story.rounds.slice(0, over ? round : round - 1)}
      current={round}
    />
  {/if}
</div>

<style>
  .life {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
    width: min(100cqw, 100cqh - 7.6rem);
    margin: auto;
  }

  .start {
    color: var(--colour);
    font: 600 min(2rem, 8cqw) / 1.2 var(--serif);
    text-align: center;
    white-space: nowrap;
  }

  .frame {
    position: relative;
    border: 0.5rem solid var(--ink);
    border-radius: 0.3rem;
  }

  .result {
    position: absolute;
    inset: 50% 0 auto;
    padding: 1.2rem 0.5rem;
    background: var(--entropy);
    color: var(--card);
    font: 500 2rem / 1.1 var(--serif);
    text-align: center;
    translate: 0 -50%;
    animation: arrive 0.4s;
  }

  .won {
    background: var(--xin);
  }
</style>
