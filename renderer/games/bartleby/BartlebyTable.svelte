<script lang="ts">
  import { read } from '@lichess-org/chessground/fen';
  import Flag from '@lucide/svelte/icons/flag';
  import Move from '@lucide/svelte/icons/move';
  import { opensTurn, refusalCount } from '../../../engine/bartleby/influence';
  import type { BartlebyFrame, BartlebyStory } from '../../../engine/bartleby/story';
  import { makeAction, parseAction } from '../../../engine/chess/action';
  import type { Side } from '../../../engine/chess/pieces';
  import { t } from '../../base/messages';
  import { playSound } from '../../base/sound';
  import BoardCard from '../../table/BoardCard.svelte';
  import Controls from '../../table/Controls.svelte';
  import CorrectButton from '../../table/CorrectButton.svelte';
  import EndActions from '../../table/EndActions.svelte';
  import { playerName } from '../../table/names';
  import PlayerPanel from '../../table/PlayerPanel.svelte';
  import { computerPrompt, lapsePrompt, notYourTurn } from '../../table/prompt';
  import { readersSide } from '../../table/reader';
  import type { Table } from '../../table/table.svelte';
  import TableLayout from '../../table/TableLayout.svelte';
  import Board from '../../ui/board/Board.svelte';
  import type { Square } from '../../ui/board/squares';
  import Button from '../../ui/widgets/Button.svelte';
  import Dialog from '../../ui/widgets/Dialog.svelte';
  import BartlebyPanel from './BartlebyPanel.svelte';
  import BartlebyRules from './BartlebyRules.svelte';
  import Handle from './Handle.svelte';
  import Key from './Key.svelte';
  import Marks from './Marks.svelte';
  import OwnDice from './OwnDice.svelte';
  import Resignation from './Resignation.svelte';
  import Speech from './Speech.svelte';
  import { bartlebySquares, describeMarks } from './squares';
  import Tallies from './Tallies.svelte';
  import { incidents, resultReason, resultTitle } from './wording';

  let { table, story }: { table: Table; story: BartlebyStory } = $props();

  let lifted = $state(false);
  let preview = $state<string | null>(null);
  let speaker = $state<string | null>(null);
  let resigning = $state(false);

  const frame = $derived(table.frame as BartlebyFrame);
  const { head } = $derived(table.view);
  const throwing = $derived(frame.event?.type === 'refusals' ? table.dwell : 0);
  /** The panels do not give a throw away while it is in the air. */
  const known = $derived(table.frames[table.told] as BartlebyFrame);
  /** Nor does the board, when the throw decides an order: it shows the position that the order was given in. */
  const shown = $derived(throwing && frame.order ? { ...known, event: frame.event } : frame);
  const ordered = $derived(throwing || table.view.awaiting === 'refusals' ? orderOf(known) : null);
  const free = $derived(story.options.step === 'free');
  const own = $derived(frame.bartlebys[frame.turn]?.square ?? null);
  const allowed = $derived(table.legal.flatMap((move) => parseAction(move) ?? []));
  const targets = $derived(allowed.flatMap((action) => (action.kind === 'step' ? action.to : [])));
  const strikes = $derived(allowed.filter((action) => action.kind === 'strike'));
  const news = $derived(throwing || table.lapse ? [] : incidents(frame, head));

  const ownThrow = $derived(head.real && table.awaiting === 'refusals' && !table.computerToMove);

  const prompt = $derived.by(() => {
    const name = playerName(head, frame.turn);
    if (table.lapse) return lapsePrompt(table);
    if (ownThrow && ordered)
      return t('referee.throwForPiece', { name, square: ordered.slice(0, 2) });
    if (ownThrow)
      return t(story.options.roll === 'touched' ? 'referee.throwForBartleby' : 'referee.throw', {
        name,
      });
    if (ordered) return t('bartleby.asking', { square: ordered.slice(0, 2) });
    if (throwing || table.view.awaiting === 'refusals')
      return t(story.options.roll === 'touched' ? 'bartleby.rollingOwn' : 'bartleby.rolling', {
        name,
      });
    if (!table.view.awaiting) return resultTitle(story, head, readersSide(head));
    const computer = computerPrompt(table);
    if (computer) return computer;
    if (table.awaiting === 'placement') return t('bartleby.place', { name });
    if (lifted) return t(free ? 'bartleby.liftedFree' : 'bartleby.lifted');
    if (frame.mustPass)
      return t(targets.length > 0 ? 'bartleby.stepOrPass' : 'bartleby.passing', { name });
    if (strikes.length > 0 && strikes.length === allowed.length - (free ? targets.length : 0)) {
      return t('bartleby.mustStrike', { name, check: String(frame.check) });
    }
    const strike = strikes.length > 0 ? ` ${t('bartleby.mayStrike')}` : '';
    const step = free && targets.length > 0 ? ` ${t('bartleby.mayStep')}` : '';
    if (frame.check) return t('play.inCheck', { name }) + strike + step;
    const count = refusalCount(frame).refused;
    // Of pieces that have yet to roll, it cannot be said that they are willing.
    const unknown = count === 0 && frame.unasked.length > 0;
    return (
      (unknown ? t('spoken.turn', { name }) : t('bartleby.toMove', { name, count })) + strike + step
    );
  });

  /** A listener has the throw from the log at once, and the result from its card. */
  const told = $derived(
    !table.lapse &&
      !ownThrow &&
      (throwing > 0 || !table.view.awaiting || table.view.awaiting === 'refusals'),
  );

  /** The order that this frame gives, and whose throw is still to come. */
  function orderOf({ order, event }: BartlebyFrame): string | null {
    return (event?.type === 'move' && order) || null;
  }

  /** A piece that has just refused an order says so unasked. */
  function refuserOf({ order, event, refusing }: BartlebyFrame): string | null {
    const thrown = order && event?.type === 'refusals' ? Object.keys(event.rolls) : [];
    return thrown.find((square) => refusing.includes(square)) ?? null;
  }

  const move = (move: string): Promise<void> => table.act({ type: 'move', move });
  const step = (to: string): Promise<void> => move(makeAction({ kind: 'step', to }));

  function press(square: Square): void {
    if ((lifted || !own) && targets.includes(square)) return void step(square);
    if (lifted) return void (lifted = false);
    if (square === own && targets.length > 0 && !read(frame.fen).has(square)) lifted = true;
    const refuses = frame.refusing.includes(square) && !strikes.some(({ from }) => from === square);
    speaker = refuses && !throwing ? square : null;
  }

  /** The keyboard goes with him, to choose his step on the board. */
  function lift(): void {
    lifted = !lifted;
    if (lifted) document.querySelector<HTMLElement>(`[data-cell=${own}]`)?.focus();
  }

  function resign(side: Side): void {
    resigning = false;
    void table.act({ type: 'resign', side });
  }

  $effect(() => {
    if (frame) [lifted, preview, speaker] = [false, null, refuserOf(frame)];
  });

  $effect(() => {
    if (frame.resigned && opensTurn(frame) && !throwing && !table.lapse) playSound('bell');
  });
</script>

{#snippet panel(side: Side)}
  <PlayerPanel {head} {side} active={!table.over && frame.turn === side}>
    <BartlebyPanel frame={known} {side} />
  </PlayerPanel>
{/snippet}

<TableLayout {table} {prompt} spoken={told ? '' : prompt}>
  {#snippet left()}{@render panel('black')}{/snippet}
  {#snippet right()}{@render panel('white')}{/snippet}
  {#snippet note()}
    {#if frame.resigned && news.length > 0}
      <Resignation side={frame.turn} sentence={news.join(' ')} />
    {:else if news.length > 0}
      <p class="card">{news.join(' ')}</p>
    {/if}
    {#if frame.mustPass && targets.length > 0}
      <Button label={t('bartleby.pass')} onclick={() => move(makeAction({ kind: 'pass' }))} />
    {/if}
  {/snippet}

  {#snippet board()}
    <Board
      frame={shown}
      orientation={table.orientation}
      legal={table.legal}
      idle={notYourTurn(table)}
      locked={lifted || table.awaiting === 'placement'}
      places={targets as Square[]}
      shared={bartlebySquares(shown)}
      marksOn={(square) => describeMarks(shown, square)}
      arrow={ordered ?? table.hint}
      drawable={table.view.takeBacksAllowed}
      pen={table.pen}
      onmove={move}
      onpress={press}
      onvisit={(square) =>
        (preview = square && (lifted || !own) && targets.includes(square) ? square : null)}
    >
      <Marks
        frame={shown}
        orientation={table.orientation}
        {throwing}
        {strikes}
        preview={targets.length > 0 ? preview : null}
      />
      {#if table.legal.length > 0 && (own || targets.length > 0)}
        <Handle
          square={own}
          alone={!read(frame.fen).has(own as Square)}
          {targets}
          orientation={table.orientation}
          bind:lifted
          bind:preview
          onstep={step}
          onrefuse={() => (speaker = own)}
        />
      {/if}
      {#if speaker && !throwing}<Speech square={speaker} orientation={table.orientation} />{/if}
    </Board>
    <p class="unseen" role="alert">{news.join(' ')}</p>
    {#if table.over}
      <BoardCard
        eyebrow={resultReason(story, head)}
        title={resultTitle(story, head, readersSide(head))}
      >
        <Tallies {story} {head} />
        {#snippet actions()}<EndActions {head} />{/snippet}
      </BoardCard>
    {/if}
  {/snippet}

  {#snippet controls()}
    {#if ownThrow}
      <OwnDice {table} options={story.options} />
    {:else}
      <Key options={story.options} />
    {/if}
    <CorrectButton {table} />
    <Controls {table} drawNote={t('bartleby.drawNote')}>
      {#snippet rules()}<BartlebyRules options={story.options} />{/snippet}
      <Button
        kind="tile"
        icon={Move}
        label={t('bartleby.lift')}
        aria-expanded={lifted}
        disabled={!own || targets.length === 0}
        onclick={lift}
      />
      <Button
        kind="tile"
        icon={Flag}
        label={t('bartleby.resign')}
        disabled={table.legal.length === 0 || table.awaiting !== 'move'}
        onclick={() => (resigning = true)}
      />
    </Controls>
  {/snippet}
</TableLayout>

{#if resigning}
  <Dialog
    title={t('bartleby.resignTitle')}
    closeLabel={t('cancel')}
    onclose={() => (resigning = false)}
  >
    {#each table.people as side (side)}
      <Button
        label={t('bartleby.resigns', { name: playerName(head, side) })}
        onclick={() => resign(side)}
      />
    {/each}
  </Dialog>
{/if}
