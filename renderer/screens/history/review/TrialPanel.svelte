<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import Cpu from '@lucide/svelte/icons/cpu';
  import { takeFocus } from '../../../base/focus';
  import { t } from '../../../base/messages';
  import { moveText } from '../../../table/notation';
  import Button from '../../../ui/widgets/Button.svelte';
  import ChanceBar from './ChanceBar.svelte';
  import CommentField from './CommentField.svelte';
  import MovePicker from './MovePicker.svelte';
  import type { Replay } from './replay.svelte';
  import { moveEvent, type Trial } from './trial.svelte';
  import { lineWords } from './wording';

  let { replay, trial }: { replay: Replay; trial: Trial } = $props();

  const { notebook } = $derived(replay);
  const { before, frame, frames, played, reply, step } = $derived(trial);
  const kept = $derived(notebook?.has(trial.events));
  const goesOn = $derived(trial.legal.length === 0 && step < frames.length - 1);

  function carryOn(): void {
    if (reply) return void trial.play(reply);
    const opening = frames.findIndex((each, index) => index > step && !each.event);
    const thrown = trial.settled(step) > step || opening < 0;
    void trial.seek(trial.settled(thrown ? Math.max(step + 1, trial.settled(step)) : opening));
  }
</script>

<h3 class="unseen" tabindex="-1" {@attach takeFocus}>{t('review.tryMove')}</h3>
<div>
  <ChanceBar label={t('study.here')} chance={trial.chanceAfter(trial.shown)} over={trial.over} />
  {#if played}
    <ChanceBar
      played
      label={t('study.played', { move: moveText(before.fen, played) })}
      chance={trial.chanceAfter([moveEvent(played)])}
    />
  {/if}
</div>
<div class="row">
  <!-- One button, so that the focus stays on it from move to move. -->
  {#if !trial.over}
    <Button
      icon={goesOn ? undefined : Cpu}
      label={reply
        ? t('study.reply', { move: moveText(frame.fen, reply) })
        : t(goesOn ? 'play.backToCard' : 'study.thinking')}
      onclick={() => (reply || goesOn) && carryOn()}
    />
  {/if}
  {#if notebook && replay.departs}
    <Button
      icon={Bookmark}
      label={t(kept ? 'study.kept' : 'study.keep')}
      aria-pressed={kept}
      onclick={() => notebook.keep(trial.events)}
    />
  {/if}
</div>
<!-- Below the buttons, which must stay under the finger as the line grows. -->
<ol>
  <li>
    <button aria-current={step === 0} onclick={() => trial.seek(0)}>{t('study.start')}</button>
  </li>
  {#each lineWords(frames) as { index, text } (index)}
    <li>
      <button
        aria-current={step >= index && step <= trial.settled(index)}
        onclick={() => trial.seek(trial.settled(index))}
      >
        <bdi>{text}</bdi>
      </button>
    </li>
  {/each}
</ol>
<MovePicker {trial} />
{#if notebook}<CommentField {replay} />{/if}

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem;
  }

  li button {
    min-width: var(--target);
    min-height: var(--target);
    padding-inline: 0.5rem;
    border-radius: var(--radius);
    font-weight: 650;
  }

  li button:hover {
    background: var(--wash);
  }

  li button[aria-current='true'] {
    background: var(--ink);
    color: var(--card);
  }
</style>
