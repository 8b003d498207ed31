<script lang="ts">
  import type { CitizensFrame, CitizensStory } from '../../engine/citizens/story';
  import { mode, settings } from '../app/settings.svelte';
  import Board from '../board/Board.svelte';
  import LineChart from '../charts/LineChart.svelte';
  import { t } from '../messages';
  import BoardCard from '../play/BoardCard.svelte';
  import Controls from '../play/Controls.svelte';
  import EndActions from '../play/EndActions.svelte';
  import { playerName } from '../play/names';
  import PlayerPanel from '../play/PlayerPanel.svelte';
  import { computerPrompt } from '../play/prompt';
  import type { Table } from '../play/table.svelte';
  import TableLayout from '../play/TableLayout.svelte';
  import DiceTray from './DiceTray.svelte';
  import Holding from './Holding.svelte';
  import Interlude from './Interlude.svelte';
  import LifeLine from './LifeLine.svelte';
  import LifeSummary from './LifeSummary.svelte';
  import { armyOnBoard, entropySeries, wealthSeries } from './wealth';
  import { coinSentence, endSentence } from './wording';

  let { table, story }: { table: Table; story: CitizensStory } = $props();

  const frame = $derived(table.frame as CitizensFrame);
  const { head } = $derived(table.view);
  const { dice } = $derived(story.scenario);
  const diceDue = $derived(dice !== null && frame.round >= dice.fromRound);
  const round = $derived(story.rounds[frame.round - 1]);
  const spin = $derived(frame.event?.type === 'coin' ? table.dwell : 0);

  /** The round whose ledger is on show, if one is. */
  const upcoming = $derived.by(() => {
    if (table.unborn) return 1;
    const waiting = table.awaiting === 'coin' || (table.betweenRounds && !table.dwell);
    return waiting || spin ? frame.round + 1 : null;
  });
  const ledger = $derived(upcoming ? (story.rounds[upcoming - 1]?.ledger ?? story.pending) : null);
  const ended = $derived(
    story.rounds.slice(0, upcoming ? upcoming - 1 : frame.round - Number(!table.over)),
  );
  const active = $derived(upcoming || table.over ? null : frame.turn);

  const prompt = $derived.by(() => {
    const name = playerName(head, frame.turn);
    if (spin) return t('coin.flying');
    if (ledger && (ledger.coin || ledger === story.pending)) return coinSentence(ledger);
    if (upcoming) return t('ledger.prompt', { round: upcoming });
    if (table.over) return t('summary.prompt');
    if (table.dwell && frame.event?.type === 'dice') return t('dice.rolling');
    if (table.dwell) return endSentence(round);
    const computer = computerPrompt(table);
    if (computer) return computer;
    if (table.awaiting === 'dice') return t('dice.prompt', { name });
    return t(frame.check ? 'play.inCheck' : 'play.toMove', { name });
  });

  function chance(due: 'dice' | 'coin'): void {
    if (table.awaiting === due) void table.act({ type: 'chance' });
  }

  $effect(() => {
    if (settings.autoRoll && table.idle && !table.computerToMove) chance('dice');
  });
</script>

<TableLayout {table} {prompt}>
  {#snippet top()}
    <LifeLine scenario={story.scenario} {ended} current={upcoming ?? frame.round} />
  {/snippet}

  {#snippet left()}
    <PlayerPanel {head} side="black" active={active === 'black'} caption={t('citizens.entropyIs')}>
      <Holding label={t('citizens.onBoard')} army={armyOnBoard(frame.fen, 'black')} side="black" />
      <p class="quiet">{t('citizens.entropyRenews')}</p>
    </PlayerPanel>
  {/snippet}

  {#snippet right()}
    <PlayerPanel {head} side="white" active={active === 'white'} caption={t('citizens.xinIs')}>
      <Holding label={t('citizens.onBoard')} army={armyOnBoard(frame.fen, 'white')} side="white" />
      <Holding label={t('citizens.setAside')} army={frame.captures} side="black" />
    </PlayerPanel>
    {#if !diceDue && !mode.exhibit}
      <div class="card fortune">
        <LineChart
          title={t('summary.wealth')}
          xLabel={t('round')}
          height={9}
          series={[
            wealthSeries({ ...story, rounds: story.rounds.slice(0, frame.round) }),
            entropySeries(story.scenario.rounds),
          ]}
        />
      </div>
    {/if}
  {/snippet}

  {#snippet board()}
    <Board
      {frame}
      orientation={table.orientation}
      legal={table.legal}
      arrow={table.hint}
      onmove={(move) => table.act({ type: 'move', move })}
      onpress={(square) => {
        table.touched = square;
        chance('dice');
      }}
    />
    {#if upcoming && ledger}
      <Interlude
        {story}
        round={upcoming}
        {ledger}
        {spin}
        onflip={() => chance('coin')}
        onbegin={() => table.proceed()}
      />
    {:else if table.over && story.status !== 'playing'}
      <BoardCard
        eyebrow={endSentence(round)}
        title={t(`summary.${story.status}`, { round: round.number })}
      >
        <LifeSummary {story} />
        {#snippet actions()}<EndActions {head} />{/snippet}
      </BoardCard>
    {/if}
  {/snippet}

  {#snippet controls()}
    {#if dice && diceDue}<DiceTray {table} count={dice.count} />{/if}
    <Controls {table} drawNote={t('citizens.drawNote')} />
  {/snippet}
</TableLayout>

<style>
  .fortune {
    padding: 0.8rem 0.9rem 0.5rem;
  }

  @container screen (orientation: portrait) or (aspect-ratio < 3 / 2) {
    .fortune {
      display: none;
    }
  }
</style>
