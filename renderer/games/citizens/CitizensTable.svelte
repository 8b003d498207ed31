<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import { untrack } from 'svelte';
  import { canHaveTwin, twinNameParts } from '../../../engine/citizens/account/twin';
  import type { CitizensFrame, CitizensStory } from '../../../engine/citizens/story';
  import { t } from '../../base/messages';
  import { go } from '../../base/router.svelte';
  import { mode } from '../../base/settings.svelte';
  import BoardCard from '../../table/BoardCard.svelte';
  import Controls from '../../table/Controls.svelte';
  import CorrectButton from '../../table/CorrectButton.svelte';
  import EndActions from '../../table/EndActions.svelte';
  import { playerName } from '../../table/names';
  import PlayerPanel from '../../table/PlayerPanel.svelte';
  import { computerPrompt, notYourTurn } from '../../table/prompt';
  import { readersSide } from '../../table/reader';
  import { opensRound } from '../../table/staging';
  import type { Table } from '../../table/table.svelte';
  import TableLayout from '../../table/TableLayout.svelte';
  import Board from '../../ui/board/Board.svelte';
  import LineChart from '../../ui/charts/LineChart.svelte';
  import Button from '../../ui/widgets/Button.svelte';
  import { armyOf, without } from './arrivals';
  import Arrivals from './Arrivals.svelte';
  import CitizensRules from './CitizensRules.svelte';
  import CoinFlip from './CoinFlip.svelte';
  import DiceTray from './DiceTray.svelte';
  import Holding from './Holding.svelte';
  import Interlude from './Interlude.svelte';
  import LifeLine from './LifeLine.svelte';
  import LifeSummary from './LifeSummary.svelte';
  import OwnCoin from './OwnCoin.svelte';
  import Threats from './Threats.svelte';
  import { playAlong } from './twin.svelte';
  import TwinBoard from './TwinBoard.svelte';
  import { armyOnBoard, entropySeries, wealthSeries } from './wealth';
  import { coinSentence, endSentence, GIFT_TIME, lifeResult, trappedSide } from './wording';

  let { table, story }: { table: Table; story: CitizensStory } = $props();

  const frame = $derived(table.frame as CitizensFrame);
  const { head } = $derived(table.view);
  const reader = $derived(readersSide(head));
  const triumph = $derived(story.status === 'xin-won' && reader !== 'black');
  const { scenario } = $derived(story);
  const { dice } = $derived(scenario);
  const diceDue = $derived(dice !== null && frame.round >= dice.fromRound);
  const round = $derived(story.rounds[frame.round - 1]);
  const spin = $derived(frame.event?.type === 'coin' ? table.dwell : 0);

  /** The round whose ledger is on show, if one is. */
  const upcoming = $derived.by(() => {
    if (table.unborn) return 1;
    const waiting = opensRound(table.awaiting) || (table.betweenRounds && !table.dwell);
    return waiting || spin ? frame.round + 1 : null;
  });
  const ledger = $derived(upcoming ? (story.rounds[upcoming - 1]?.ledger ?? story.pending) : null);
  // These change once a round, and must not redraw the whole life at each move.
  const endedCount = $derived(upcoming ? upcoming - 1 : frame.round - Number(!table.over));
  const ended = $derived(untrack(() => story.rounds).slice(0, endedCount));
  const reached = $derived(frame.round);
  const current = $derived(upcoming ?? reached);
  const fortune = $derived.by(() => {
    const life = untrack(() => story);
    return [
      wealthSeries({ ...life, rounds: life.rounds.slice(0, reached) }),
      entropySeries(scenario.rounds),
    ];
  });
  const active = $derived(upcoming || table.over ? null : frame.turn);
  const closed = $derived(
    !table.unborn &&
      table.told === table.cursor &&
      (table.betweenRounds || (table.cursor === table.last && round.end !== null)),
  );
  const trapped = $derived(closed ? trappedSide(round) : null);
  const arrivals = $derived(
    table.unborn ? [...armyOf('black', frame.fen), ...armyOf('white', frame.fen)] : [],
  );
  const choosing = $derived(table.awaiting === 'choice' && table.people.includes('white'));
  /** Xin's name, while a coin or a choice is awaited from another device. */
  const waitingFor = $derived(
    opensRound(table.awaiting) && table.waitingFor ? playerName(head, table.waitingFor) : undefined,
  );
  /** A time-lapse has no time for cards, but for a choice. */
  const hurried = $derived(table.lapse === 'life' && !choosing);

  const prompt = $derived.by(() => {
    const name = playerName(head, frame.turn);
    if (spin) return t('coin.flying');
    if (choosing) return t('card.prompt');
    if (waitingFor) return t('pair.waiting', { name: waitingFor });
    if (ledger && (ledger.coin || table.awaiting === 'coin')) return coinSentence(ledger);
    if (upcoming && hurried && round.end) return endSentence(round);
    if (upcoming) return t('ledger.prompt', { round: upcoming });
    if (table.over && triumph) return t(reader ? 'you.triumph' : 'summary.triumph');
    if (table.over) return t('summary.prompt');
    if (table.dwell && frame.event?.type === 'dice') return t('dice.rolling');
    if (table.dwell) return endSentence(round);
    const computer = computerPrompt(table);
    if (computer) return computer;
    if (table.awaiting === 'dice') return t(head.real ? 'referee.throw' : 'dice.prompt', { name });
    return t(frame.check ? 'play.inCheck' : 'play.toMove', { name });
  });

  const spoken = $derived.by(() => {
    const name = playerName(head, frame.turn);
    // The next round's card is about to say it, as its title.
    const goesOn = story.status === 'playing' || frame.round < story.rounds.length;
    if (goesOn && !hurried && round.end && prompt === endSentence(round)) return '';
    if (prompt === t('dice.prompt', { name })) return t('spoken.roll', { name });
    return prompt === t('play.toMove', { name }) ? t('spoken.turn', { name }) : prompt;
  });

  /** Only once its original has been deleted is a computer's twin at the table itself. */
  const isTwin = $derived(head.players.white.level && twinNameParts(scenario.name));
  /** A locked classroom opens only its team's sessions. */
  const offersTwin = $derived(!mode.classroom && canHaveTwin(scenario) && !isTwin && !head.real);
  let withTwin = $state(untrack(() => offersTwin && head.twin !== undefined));
  const along = playAlong(
    () => table,
    () => withTwin,
  );
  const { twin } = $derived(along);

  function chance(due: 'dice' | 'coin'): void {
    if (table.awaiting === due && !table.waitingFor) void table.act({ type: 'chance' });
  }
</script>

{#snippet ownCoin()}<OwnCoin {table} />{/snippet}
{#snippet correction()}<CorrectButton {table} />{/snippet}

<TableLayout {table} {prompt} {spoken}>
  {#snippet top()}
    <LifeLine {scenario} {ended} {current} />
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
    {#if twin}
      <div class="beside-card"><TwinBoard {twin} /></div>
    {:else if !diceDue && !mode.exhibit}
      <div class="fortune">
        <div class="card">
          <LineChart title={t('summary.wealth')} xLabel={t('round')} height={7} series={fortune} />
        </div>
      </div>
    {/if}
  {/snippet}

  {#snippet note()}
    {#if twin}<div class="beside-board"><TwinBoard {twin} /></div>{/if}
    {#if hurried && ledger?.coin}<CoinFlip {ledger} {spin} />{/if}
  {/snippet}

  {#snippet board()}
    <Board
      frame={without(frame, arrivals)}
      orientation={table.orientation}
      legal={table.legal}
      idle={notYourTurn(table)}
      arrow={table.hint}
      drawable={table.view.takeBacksAllowed}
      pen={table.pen}
      onmove={(move) => table.act({ type: 'move', move })}
      onpress={() => head.real || chance('dice')}
    >
      {#if trapped}
        <Threats fen={frame.fen} side={trapped} trapped orientation={table.orientation} />
      {/if}
      <Arrivals {arrivals} time={2 * GIFT_TIME} orientation={table.orientation} />
    </Board>
    {#if upcoming && ledger && !hurried}
      <Interlude
        {story}
        round={upcoming}
        {ledger}
        {spin}
        awaiting={table.awaiting}
        {waitingFor}
        onchoose={choosing ? (offer) => table.act({ type: 'choice', offer }) : undefined}
        onflip={() => chance('coin')}
        ownCoin={head.real && ownCoin}
        {correction}
        onbegin={() => table.proceed()}
      />
    {:else if table.over && story.status !== 'playing'}
      <BoardCard
        {triumph}
        eyebrow={endSentence(round)}
        title={lifeResult(story.status, round.number, reader)}
      >
        <LifeSummary {story} {head} />
        {#snippet actions()}
          {#if twin?.view && !mode.exhibit}
            {const ids = $derived([head.id, twin.view.head.id])}
            <Button
              label={t('history.compare')}
              disabled={!twin.final}
              onclick={() => go({ screen: 'compare', ids })}
            />
          {/if}
          {@render correction()}
          <EndActions {head} closing />{/snippet}
      </BoardCard>
    {/if}
  {/snippet}

  {#snippet controls()}
    {#if dice && diceDue}<DiceTray
        {table}
        count={dice.count}
        ended={!active || (table.dwell > 0 && round.end !== null)}
      />{/if}
    {#if active}{@render correction()}{/if}
    <Controls {table} drawNote={t('citizens.drawNote')}>
      {#if offersTwin}
        <Button
          kind="tile"
          icon={Users}
          label={t('twin.show')}
          aria-pressed={withTwin}
          onclick={() => (withTwin = !withTwin)}
        />
      {/if}
      {#snippet rules()}<CitizensRules scenario={story.scenario} />{/snippet}
    </Controls>
  {/snippet}
</TableLayout>

<style>
  .beside-board {
    display: contents;
  }

  /* The move list gives up its room. */
  .beside-board ~ :global(.card) {
    flex: 1 1 0;
  }

  @container screen (orientation: portrait) {
    .beside-board ~ :global(.card) {
      display: none;
    }
  }

  .beside-card {
    display: none;
  }

  /* A card takes the twin's column, so the twin crosses over, in place of the holdings that the card lists. */
  @container screen (orientation: landscape) {
    :global(main:has(.veil:not(.peeking))) .beside-card {
      display: contents;
    }

    :global(main:has(.veil:not(.peeking)) section:has(+ .beside-card)) {
      display: none;
    }
  }

  /* The chart has only the room that the controls leave, so it never pushes them out of sight. */
  .fortune {
    flex: 1;
    container: fortune / size;
  }

  .fortune .card {
    padding: 0.8rem 0.9rem 0.5rem;
  }

  @container fortune (height < 12.5rem) {
    .fortune .card {
      display: none;
    }
  }

  @container screen (orientation: portrait) or (aspect-ratio < 3 / 2) {
    .fortune {
      display: none;
    }
  }
</style>
