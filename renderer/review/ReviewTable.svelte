<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import FileText from '@lucide/svelte/icons/file-text';
  import Share from '@lucide/svelte/icons/share';
  import Split from '@lucide/svelte/icons/split';
  import { onMount } from 'svelte';
  import { call } from '../app/api';
  import { takeFocus } from '../app/focus';
  import { go } from '../app/router.svelte';
  import LedgerTable from '../citizens/LedgerTable.svelte';
  import ExportDialog from '../history/ExportDialog.svelte';
  import { t } from '../messages';
  import MoveList from '../play/MoveList.svelte';
  import { enterSession } from '../play/start';
  import { savePdf } from '../print/print';
  import Button from '../widgets/Button.svelte';
  import Choice from '../widgets/Choice.svelte';
  import Charts from './Charts.svelte';
  import Heading from './Heading.svelte';
  import Notes from './Notes.svelte';
  import Outcome from './Outcome.svelte';
  import type { Replay, Source } from './replay.svelte';
  import ReplayBoard from './ReplayBoard.svelte';
  import Report from './Report.svelte';
  import Scrubber from './Scrubber.svelte';
  import TurningPoints from './TurningPoints.svelte';

  let { replay, source }: { replay: Replay; source: Source } = $props();

  const { recording, frame } = $derived(replay);
  const { head, story, frames } = $derived(recording);
  const tabs = $derived(
    (['points', 'moves', 'ledger', 'causes', 'notes'] as const).filter(
      (tab) => (tab !== 'ledger' || story.game === 'citizens') && (tab !== 'notes' || head.id),
    ),
  );
  let tab = $state<(typeof tabs)[number]>('points');
  let exporting = $state(false);
  let assessed: Promise<void>;

  onMount(() => {
    assessed = replay.assess();
    return () => replay.close();
  });

  async function report(): Promise<void> {
    await assessed;
    await savePdf('session', Report, { replay });
  }

  function branch(): Promise<void> {
    return enterSession(() => call('review.branch', { source, at: frame.at }));
  }

  function press(event: KeyboardEvent): void {
    const keys: Record<string, () => void> = {
      ArrowLeft: () => replay.seek(replay.cursor - 1),
      ArrowRight: () => replay.seek(replay.cursor + 1),
      PageUp: () => replay.seekRound(frame.round - 1),
      PageDown: () => replay.seekRound(frame.round + 1),
      Home: () => replay.seek(0),
      End: () => replay.seek(replay.last),
    };
    const taken =
      event.target instanceof Element &&
      event.target.closest('input, textarea, dialog, [role=grid]');
    if (taken || !keys[event.key]) return;
    event.preventDefault();
    keys[event.key]();
  }
</script>

<svelte:window onkeydown={press} />

<main>
  <h1 class="unseen" tabindex="-1" {@attach takeFocus}>{t('review.title')}</h1>
  <div class="table">
    <ReplayBoard {replay} />
    <Scrubber {replay} />
  </div>
  <div class="pane stack">
    <Heading {recording} />
    <Charts {replay} />
    <Choice
      label={t('review.title')}
      hideLabel
      bind:value={tab}
      options={tabs.map((value) => ({ value, label: t(`review.${value}`) }))}
    />
    {#if tab === 'moves'}
      <div class="fill">
        <MoveList {frames} cursor={replay.cursor} onseek={(index) => replay.seek(index)} />
      </div>
    {:else}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
      <div class="fill card stack" tabindex="0">
        {#if tab === 'points'}
          <TurningPoints {replay} />
        {:else if tab === 'ledger' && story.game === 'citizens'}
          <LedgerTable ledger={story.rounds[frame.round - 1].ledger} round={frame.round} />
        {:else if tab === 'notes'}
          <Notes {head} />
        {:else}
          <Outcome {recording} />
          <p class="quiet">{t('summary.unit')} {t('model')}</p>
        {/if}
      </div>
    {/if}
    <div class="row">
      <Button
        icon={ArrowLeft}
        label={t('back')}
        onclick={() => go({ screen: head.id ? 'history' : 'simulator' })}
      />
      {#if head.id}<Button
          icon={Share}
          label={t('history.export')}
          onclick={() => (exporting = true)}
        />{/if}
      <Button icon={FileText} label={t('exportPdf')} onclick={report} />
      <Button
        kind="primary"
        icon={Split}
        label={t('review.whatIf')}
        title={t('review.whatIfHint')}
        disabled={replay.cursor === replay.last && story.status !== 'playing'}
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
    min-height: 0;
  }

  .fill {
    position: relative;
    flex: 1;
    min-height: 0;
  }

  .card {
    padding: 0.8rem;
    overflow-y: auto;
  }

  .row {
    gap: 0.35rem;
  }

  .pane :global(fieldset label),
  .row > :global(button) {
    padding-inline: 0.55rem;
  }

  .row > :global(:first-child) {
    margin-right: auto;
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
  }
</style>
