<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { takeFocus } from '../../../base/focus';
  import { t } from '../../../base/messages';
  import { moveText } from '../../../table/notation';
  import Button from '../../../ui/widgets/Button.svelte';
  import ChanceBar from './ChanceBar.svelte';
  import MovePicker from './MovePicker.svelte';
  import type { Replay } from './replay.svelte';
  import { moveEvent, type Trial } from './trial.svelte';
  import { verdictOn } from './wording';

  /** `number` counts the second chances from 0. */
  let { replay, trial, number }: { replay: Replay; trial: Trial; number: number } = $props();

  const { before, played, better, slip, first, step } = $derived(trial);
  const count = $derived(replay.secondChances.length);
  const found = $derived(verdictOn(trial) === 'found');

  async function show(): Promise<void> {
    if (!better || !(await trial.follow([moveEvent(better)]))) return;
    replay.revealed = true;
    void trial.seek(1);
  }

  function another(): void {
    replay.revealed = false;
    void trial.seek(0);
  }
</script>

<h3 class="eyebrow" tabindex="-1" {@attach takeFocus}>
  {t('study.retry.count', { number: number + 1, count })}
</h3>
<div>
  {#if slip}
    <p>{t('study.retry.slip', { pawns: slip.pawns })}</p>
  {:else if played}
    <ChanceBar
      played
      label={t('study.played', { move: moveText(before.fen, played) })}
      chance={trial.chanceAfter([moveEvent(played)])}
    />
  {/if}
  {#if !slip && first && step > 0}
    <ChanceBar
      label={t('study.retry.with', { move: moveText(before.fen, first) })}
      chance={trial.chanceAfter([moveEvent(first)])}
    />
  {/if}
</div>
<div class="row">
  {#if step > 0}<Button label={t('review.trial.another')} onclick={another} />{/if}
  <Button icon={Eye} label={t('puzzle.show')} onclick={show} />
  <Button
    kind={found ? 'primary' : 'plain'}
    label={t(number + 1 < count ? 'study.retry.next' : 'study.retry.finish')}
    onclick={() => replay.tryAgain(number + 1)}
  />
</div>
{#if step === 0}<MovePicker {trial} />{/if}
