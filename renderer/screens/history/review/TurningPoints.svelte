<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { t } from '../../../base/messages';
  import RiggedButton from '../../../ui/odds/RiggedButton.svelte';
  import { moveText } from '../../../table/notation';
  import { presenterOf } from '../../../table/presenter';
  import Button from '../../../ui/widgets/Button.svelte';
  import CauseMark from './CauseMark.svelte';
  import type { Replay } from './replay.svelte';
  import { causeOf, countAt, mistakeText, pointText } from './wording';

  let { replay, printed = false }: { replay: Replay; printed?: boolean } = $props();
  const { recording, findings, account } = $derived(replay);
  const { words, stageOf, note } = $derived(presenterOf(recording.story).review);
  const byHand = $derived(recording.events.some((event) => event.type === 'move' && !event.by));

  function tryBetter(index: number, move: string): Promise<void> {
    replay.seek(index);
    return replay.tryInstead(move);
  }
</script>

{#if findings && !printed}
  {#if replay.secondChances.length === 0}
    <p class="quiet">{t(byHand ? 'study.retry.none' : 'study.retry.noMoves')}</p>
  {:else}
    {#if findings.slips}<p>{t('study.retry.slips')}</p>{/if}
    <div>
      <Button icon={RotateCcw} label={t('study.retry')} onclick={() => replay.tryAgain(0)} />
    </div>
  {/if}
{/if}
<ol>
  {#each replay.points as point, order (point.event)}
    {const { index, mistake } = $derived(point)}
    {const before = $derived(recording.frames[index - 1])}
    {const cause = $derived(causeOf(recording.frames[index].event))}
    <!-- One at a time: a list of them reads as scolding, and would spoil “Try that again”. -->
    {const told = $derived(printed || index === replay.cursor)}
    <li>
      <button
        class="point"
        aria-current={index === replay.cursor}
        onclick={() => replay.seek(index)}
        {@attach (button) => {
          if (index === replay.cursor && !printed) button.scrollIntoView({ block: 'nearest' });
        }}
      >
        <span class="number">{order + 1}</span>
        <span class="said">
          <span class="eyebrow">
            <CauseMark {cause} />
            {t(`review.cause.${cause}`)} · {words().stage}
            {stageOf(before)}
          </span>
          {pointText(recording, point)}
          {told ? mistakeText(replay, point) : ''}
        </span>
        <span class="change">
          <strong dir="ltr">
            <bdi>{countAt(replay, index - 1)}</bdi> → <bdi>{countAt(replay, index)}</bdi>
          </strong>
          <span class="quiet">{t('review.inHundred')}</span>
        </span>
      </button>
      {#if mistake && told && !printed}
        <Button
          label={t('review.tryBetter', { move: moveText(before.fen, mistake.better) })}
          onclick={() => tryBetter(index, mistake.better)}
        />
      {/if}
    </li>
  {:else}
    <li class="quiet">
      {findings ? t('review.noPoints') : replay.failure || t('review.pointsToCome')}
    </li>
  {/each}
</ol>
{#if findings}<p class="quiet">{note(account)}</p>{/if}
{#if account}<RiggedButton />{/if}

<style>
  li {
    break-inside: avoid;
  }

  li > :global(button:not(.point)) {
    margin-block: 0.1rem 0.5rem;
    margin-inline: 2.8rem 0;
  }

  .point {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    width: 100%;
    min-height: var(--target);
    padding: 0.35rem 0.6rem;
    border-radius: var(--radius);
    line-height: 1.25;
    text-align: start;
  }

  @media screen {
    .point:hover,
    [aria-current='true'] {
      background: var(--wash);
    }
  }

  .number {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.5rem;
    height: 1.5rem;
    border: 0.08rem solid;
    border-radius: 50%;
    font-size: 0.85rem;
    font-weight: 700;
  }

  .said {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .eyebrow {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }

  .change {
    display: grid;
    max-width: 35%;
    text-align: end;
  }
</style>
