<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import FileText from '@lucide/svelte/icons/file-text';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Share from '@lucide/svelte/icons/share';
  import Split from '@lucide/svelte/icons/split';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { onMount } from 'svelte';
  import { call } from '../../../base/api';
  import { takeFocus } from '../../../base/focus';
  import { t } from '../../../base/messages';
  import { go, type Route } from '../../../base/router.svelte';
  import MoveList from '../../../table/MoveList.svelte';
  import { presenterOf } from '../../../table/presenter';
  import { enterSession } from '../../../table/start';
  import PenButton from '../../../ui/board/PenButton.svelte';
  import ExportDialog from '../../../ui/jobs/ExportDialog.svelte';
  import { savePdf } from '../../../ui/print/print';
  import Button from '../../../ui/widgets/Button.svelte';
  import Choice from '../../../ui/widgets/Choice.svelte';
  import ChanceChart from './ChanceChart.svelte';
  import Decisions from './Decisions.svelte';
  import Heading from './Heading.svelte';
  import HoldingsChart from './HoldingsChart.svelte';
  import Lines from './Lines.svelte';
  import Notes from './Notes.svelte';
  import type { Replay } from './replay.svelte';
  import ReplayBoard from './ReplayBoard.svelte';
  import RetryPanel from './RetryPanel.svelte';
  import Scrubber from './Scrubber.svelte';
  import StudyPanel from './StudyPanel.svelte';
  import TrialPanel from './TrialPanel.svelte';
  import TurningPoints from './TurningPoints.svelte';

  let { replay, back }: { replay: Replay; back?: Route } = $props();

  const { recording, source, frame, account, trial, retry, notebook } = $derived(replay);
  const { head, story, frames } = $derived(recording);
  const { Outcome, tab: own, review } = $derived(presenterOf(story));
  const decisions = $derived(review.decisions?.(story) ?? []);
  const tabs = $derived([
    { value: 'points', label: t('review.points') },
    { value: 'causes', label: t('review.causes') },
    ...(decisions.length > 0 ? [{ value: 'choices', label: t('review.choices') }] : []),
    { value: 'moves', label: t('review.moves') },
    ...(own ? [{ value: 'own', label: own.label() }] : []),
    ...(notebook ? [{ value: 'study', label: t('study.title') }] : []),
    ...(head.id ? [{ value: 'notes', label: t('review.notes') }] : []),
  ]);
  let tab = $state('points');
  let pen = $state(false);
  let exporting = $state(false);

  onMount(() => void replay.assess(() => replay.seekLargest()));

  // A move cannot be tried with the pen in hand.
  $effect(() => {
    if (trial) pen = false;
  });

  function branch(): Promise<void> {
    // A choice on show is asked again.
    const at = trial?.before.at ?? frame.at - Number(frame.event?.type === 'choice');
    return enterSession(() => call('review.branch', { source, at }));
  }

  function press(event: KeyboardEvent): void {
    const keys: Record<string, () => void> = {
      ArrowLeft: () => replay.stepBy(-1),
      ArrowRight: () => replay.stepBy(1),
      PageUp: () => replay.seekRound(frame.round - 1),
      PageDown: () => replay.seekRound(frame.round + 1),
      Home: () => replay.seek(0),
      End: () => replay.seek(replay.last),
      ...(trial && !pen && { Escape: () => replay.seek(replay.cursor) }),
    };
    // Tabs keep the up and down arrows, and the slider steps the same way as the keys here.
    const taken =
      event.target instanceof Element &&
      event.target.closest(
        'input:not([type=radio], [type=range]), select, textarea, dialog, [role=grid]',
      );
    if (taken || !keys[event.key]) return;
    event.preventDefault();
    keys[event.key]();
  }
</script>

<svelte:window onkeydown={press} />

<main>
  <h1 class="unseen" tabindex="-1" {@attach takeFocus}>{t('review.title')}</h1>
  <div class="table">
    <ReplayBoard {replay} {pen} />
    <Scrubber {replay}>
      <PenButton {pen} onchange={(held) => (pen = held)} />
      <Button
        icon={trial ? Undo : FlaskConical}
        label={t(trial ? 'review.trial.leave' : 'review.tryMove')}
        disabled={!trial && replay.fork < 0}
        onclick={() => (trial ? replay.seek(replay.cursor) : replay.tryInstead())}
      />
    </Scrubber>
  </div>
  <div class="pane stack">
    <Heading {recording} />
    {#if head.tookBack && 'id' in source}<Lines {source} {back} />{/if}
    <div class={['chart', { spare: trial || tab === 'moves' }]}>
      <ChanceChart replays={[replay]} height={9} />
    </div>
    {#if !trial}<Choice label={t('review.title')} hideLabel bind:value={tab} options={tabs} />{/if}
    {#if !trial && tab !== 'study' && replay.remark('comment')}
      <p class="comment" dir="auto">{replay.remark('comment')}</p>
    {/if}
    <div class={['fill', { moves: tab === 'moves' && !trial }]}>
      {#if tab === 'moves' && !trial}
        <MoveList {story} {frames} cursor={replay.cursor} onseek={(index) => replay.seek(index)} />
      {:else}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
        <div class="card stack" tabindex="0">
          {#if trial && !(trial.slip && retry !== undefined)}<p class="eyebrow measure">
              {review.words().chance}
            </p>{/if}
          {#if trial && retry !== undefined}
            {#key trial}<RetryPanel {replay} {trial} number={retry} />{/key}
          {:else if trial}
            <TrialPanel {replay} {trial} />
          {:else if tab === 'study' && notebook}
            <StudyPanel {replay} {notebook} />
          {:else if tab === 'points'}
            <TurningPoints {replay} />
          {:else if tab === 'choices'}
            <Decisions {source} {decisions} />
          {:else if tab === 'own' && own}
            <own.Panel {story} {frame} />
            <HoldingsChart replays={[replay]} />
          {:else if tab === 'notes'}
            <Notes {head} />
          {:else if !replay.failure}
            <div class="outcome"><Outcome {head} {story} {account} /></div>
            <p class="quiet">{t('model')}</p>
          {/if}
        </div>
      {/if}
    </div>
    <div class="row">
      <Button
        icon={ArrowLeft}
        label={t('back')}
        onclick={() => go(back ?? { screen: head.id ? 'history' : 'simulator' })}
      />
      {#if head.id}<Button
          icon={Share}
          label={t('history.export')}
          onclick={() => (exporting = true)}
        />{/if}
      <Button
        icon={FileText}
        label={t('exportPdf')}
        onclick={() => void savePdf({ name: 'session', source })}
      />
      <Button
        kind="primary"
        icon={Split}
        label={t('review.whatIf')}
        title={t('review.whatIfHint')}
        disabled={!trial && replay.cursor === replay.last && story.status !== 'playing'}
        onclick={branch}
      />
    </div>
  </div>
</main>

{#if exporting}<ExportDialog
    selection={{ filter: {}, id: head.id }}
    onclose={() => (exporting = false)}
  />{/if}

<style>
  main {
    display: grid;
    grid-template: minmax(0, 1fr) / min(var(--height) - 8rem, 52vw) minmax(0, 1fr);
    gap: 1.6rem;
    height: 100%;
    padding: 1rem 1.4rem;
  }

  .table {
    align-self: center;
  }

  .pane {
    --gap: 0.6rem;
    margin: -0.3rem;
    padding: 0.3rem 0.3rem 0;
    scroll-padding-block-end: calc(var(--target) + 1rem);
    overflow-y: auto;
  }

  .fill {
    display: grid;
    flex: 1 0 11rem;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    padding-top: var(--tray, 0px);
  }

  .card {
    position: relative;
    padding: 0.8rem;
    overflow-y: auto;
  }

  .comment {
    display: -webkit-box;
    flex: none;
    padding-inline-start: 0.7rem;
    border-inline-start: 0.2rem solid var(--gold);
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  /* Stands in for the chart's title. */
  .measure {
    display: none;
  }

  .outcome {
    --hundreds: 23rem;
  }

  .row {
    position: sticky;
    bottom: 0;
    gap: 0.35rem;
    padding-block: 0.3rem;
    background: var(--paper);
  }

  .pane :global(fieldset label),
  .row > :global(button) {
    padding-inline: 0.55rem;
  }

  .row > :global(:first-child) {
    margin-inline-end: auto;
  }

  @container screen (orientation: portrait) {
    main {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      gap: 1rem;
    }

    .table {
      justify-self: center;
      width: min(100%, calc(var(--height) * 0.47));
    }

    /* There is room for one scrollbar only: the pane's, or else the move list's. */
    .fill {
      flex-basis: auto;
    }

    .card {
      overflow-y: visible;
    }

    /* The pane's own buttons hold its foot. */
    .card :global(.total) {
      position: static;
    }

    .moves {
      flex-basis: 4rem;
    }

    .measure {
      display: block;
    }

    .spare {
      display: none;
    }
  }
</style>
