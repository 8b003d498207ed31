<!-- The room between two friends: the way in, and their board. -->
<script lang="ts">
  import Power from '@lucide/svelte/icons/power';
  import { SIDES } from '../../../../engine/chess/pieces';
  import type { MatchView } from '../../../../engine/classroom/pair';
  import type { RoomView } from '../../../../engine/classroom/room';
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { playerName, resultText, sessionTitle, sideName } from '../../../table/names';
  import { presenterOf } from '../../../table/presenter';
  import Board from '../../../ui/board/Board.svelte';
  import Piece from '../../../ui/board/Piece.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import Dialog from '../../../ui/widgets/Dialog.svelte';
  import Page from '../../../ui/widgets/Page.svelte';
  import Joining from './Joining.svelte';

  let { view, match }: { view: RoomView; match: MatchView } = $props();

  const { frame, toAct, connections } = $derived(match);
  const { marks, hasRounds } = $derived(presenterOf(match.setup));
  const status = $derived(
    toAct
      ? [
          hasRounds && `${t('round')} ${frame.round}`,
          t('pair.theirTurn', { name: playerName(match, toAct) }),
        ]
      : [resultText(match)],
  );
  let closing = $state(false);
</script>

<Page title={t('pair.title')} lead={sessionTitle(match)}>
  <div class="match">
    <div class="stack">
      <Joining {view} />
      <ul class="card stack">
        {#each SIDES as side (side)}
          {const link = $derived(connections[side])}
          <li class={link}>
            <span class="king"><Piece role="king" {side} /></span>
            <strong dir="auto">{playerName(match, side)}</strong>
            {#if match.players[side].name}<span class="quiet">{sideName(match, side)}</span>{/if}
            <span class="link">
              {t(link === 'none' ? 'pair.link.none' : `room.connection.${link}`)}
            </span>
          </li>
        {/each}
      </ul>
      <p class="lead" role="status">{status.filter(Boolean).join(' · ')}</p>
    </div>
    <div class="watched">
      <Board
        {frame}
        shared={marks?.shared(frame)}
        marksOn={(square) => marks?.describe(frame, square) ?? []}
      >
        {#if marks}<marks.Overlay {frame} />{/if}
      </Board>
    </div>
  </div>
  {#snippet actions()}
    <Button icon={Power} label={t('room.close')} onclick={() => (closing = true)} />
  {/snippet}
</Page>

{#if closing}
  <Dialog
    title={t('room.close')}
    confirm={{ label: t('room.close'), run: () => void call('room.close') }}
    onclose={() => (closing = false)}
  >
    <p>{t('pair.kept')}</p>
  </Dialog>
{/if}

<style>
  .match {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: start;
    gap: 1.5rem;
  }

  .match > .stack {
    flex: 1 1 22rem;
    min-width: 0;
  }

  .watched {
    position: relative;
    width: min(100%, max(18rem, 100cqh - 16rem));
    aspect-ratio: 1;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.6rem;
    overflow-wrap: anywhere;
  }

  .king {
    font-size: 2.2rem;
    line-height: 1;
  }

  .link {
    margin-inline-start: auto;
  }

  .dropped .link {
    color: var(--xin);
    font-weight: 700;
  }
</style>
