<script lang="ts">
  import { read } from '@lichess-org/chessground/fen';
  import Flag from '@lucide/svelte/icons/flag';
  import Move from '@lucide/svelte/icons/move';
  import type { BartlebyFrame, BartlebyStory } from '../../engine/bartleby/story';
  import { SIDES, type Side } from '../../engine/chess/pieces';
  import Board from '../board/Board.svelte';
  import type { Square } from '../board/squares';
  import { t } from '../messages';
  import BoardCard from '../play/BoardCard.svelte';
  import Controls from '../play/Controls.svelte';
  import EndActions from '../play/EndActions.svelte';
  import { playerName } from '../play/names';
  import PlayerPanel from '../play/PlayerPanel.svelte';
  import { computerPrompt } from '../play/prompt';
  import { PACE } from '../play/staging';
  import type { Table } from '../play/table.svelte';
  import TableLayout from '../play/TableLayout.svelte';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import BartlebyPanel from './BartlebyPanel.svelte';
  import Handle from './Handle.svelte';
  import Incident from './Incident.svelte';
  import Key from './Key.svelte';
  import Marks from './Marks.svelte';
  import Speech from './Speech.svelte';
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
  const own = $derived(frame.bartlebys[frame.turn]?.square ?? null);
  const targets = $derived(
    table.legal.filter((move) => move.startsWith('@')).map((move) => move.slice(1)),
  );
  const news = $derived(throwing || table.lapse ? [] : incidents(frame, head));

  const sceneAtTop = $derived(
    (frame.resigned ? frame.resigned[1] > '4' : frame.turn === 'black') ===
      (table.orientation === 'white'),
  );

  const prompt = $derived.by(() => {
    const name = playerName(head, frame.turn);
    if (table.lapse) return t('play.lapse');
    if (throwing || table.view.awaiting === 'refusals') return t('bartleby.rolling', { name });
    if (!table.view.awaiting) return resultTitle(story, head);
    const computer = computerPrompt(table);
    if (computer) return computer;
    if (table.awaiting === 'placement') return t('bartleby.place', { name });
    if (frame.mustPass) return t('bartleby.passing', { name });
    if (lifted) return t('bartleby.lifted');
    if (frame.check) return t('play.inCheck', { name });
    const count = frame.refusing.filter((square) => square !== 'bartleby').length;
    return t('bartleby.toMove', { name, count });
  });

  const move = (move: string): Promise<void> => table.act({ type: 'move', move });

  function press(square: Square): void {
    table.touched = square;
    if ((lifted || !own) && targets.includes(square)) void move(`@${square}`);
    else speaker = !throwing && frame.refusing.includes(square) ? square : null;
  }

  function resign(side: Side): void {
    resigning = false;
    void table.act({ type: 'resign', side });
  }

  $effect(() => {
    if (frame) [lifted, preview, speaker] = [false, null, null];
  });

  $effect(() => {
    if (!table.idle || table.lapse) return;
    if (table.awaiting === 'refusals') void table.act({ type: 'chance' });
    if (!table.legal.includes('pass')) return;
    const timer = setTimeout(() => move('pass'), PACE.pass);
    return () => clearTimeout(timer);
  });
</script>

{#snippet panel(side: Side)}
  <PlayerPanel {head} {side} active={!table.over && frame.turn === side}>
    <BartlebyPanel frame={known} {side} />
  </PlayerPanel>
{/snippet}

<TableLayout {table} {prompt}>
  {#snippet left()}{@render panel('black')}{/snippet}
  {#snippet right()}{@render panel('white')}
    {#if news.length > 0}<p class="card">{news.join(' ')}</p>{/if}{/snippet}

  {#snippet board()}
    <Board
      {frame}
      orientation={table.orientation}
      legal={table.legal}
      locked={lifted || table.awaiting === 'placement'}
      shared={SIDES.flatMap((side) => frame.bartlebys[side]?.square ?? [])}
      arrow={table.hint}
      onmove={move}
      onpress={press}
    >
      <Marks
        {frame}
        orientation={table.orientation}
        {throwing}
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
          onstep={(square) => move(`@${square}`)}
          onrefuse={() => (speaker = own)}
        />
      {/if}
      {#if speaker}<Speech square={speaker} orientation={table.orientation} />{/if}
      {#key frame.at}<Incident sentences={news} low={sceneAtTop} />{/key}
    </Board>
    {#if table.over}
      <BoardCard eyebrow={resultReason(story, head)} title={resultTitle(story, head)}>
        <Tallies {story} {head} />
        {#snippet actions()}<EndActions {head} />{/snippet}
      </BoardCard>
    {/if}
  {/snippet}

  {#snippet controls()}
    <Key options={story.options} />
    <Controls {table} drawNote={t('bartleby.drawNote')}>
      <Button
        kind="tile"
        icon={Move}
        label={t('bartleby.lift')}
        aria-expanded={lifted}
        disabled={!own || targets.length === 0}
        onclick={() => (lifted = !lifted)}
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
