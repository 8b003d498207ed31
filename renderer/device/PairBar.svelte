<!-- Above every screen of one of two players: whose turn it is, and whether the other is there. -->
<script lang="ts">
  import type { PairView } from '../../engine/classroom/pair';
  import { call } from '../base/api';
  import { t } from '../base/messages';
  import { pairNews, propose } from '../base/pair.svelte';
  import Dialog from '../ui/widgets/Dialog.svelte';
  import { noteWithdrawal, otherName } from './pairing';

  let { pair }: { pair: PairView } = $props();

  const { game, other, proposal } = $derived(pair);
  const name = $derived(otherName(pair));
  /** The bar has one line, and what it says of the name must fit too. */
  const short = $derived(other.name.replace(/^(.{8}).{2,}/u, '$1…') || name);
  const mine = $derived(!!game && game.toAct === game.side);
  const away = $derived(other.connection !== 'connected');
  const status = $derived.by(() => {
    if (away) return other.connection === 'dropped' ? 'dropped' : 'absent';
    return mine ? 'yourTurn' : game?.toAct ? 'theirTurn' : 'with';
  });
  /** Before a team's first game, its own page says who is ready. */
  const kind = $derived(
    proposal?.kind === 'lot' || proposal?.kind === 'begin' ? null : proposal?.kind,
  );
  /** A dialog closes after a yes too. */
  let accepted: PairView['proposal'] = null;

  function accept(): void {
    accepted = proposal;
    if (kind === 'again' && !pairNews().friends) void call('team.begin');
    else if (kind) void propose(kind);
  }

  function close(): void {
    if (!kind || proposal === accepted) return;
    if (proposal?.mine) noteWithdrawal();
    void call('pair.withdraw');
  }
</script>

<p class={{ mine, away }} role="status">{t(`pair.${status}`, { name: short })}</p>

{#if kind && proposal}
  {#key `${kind} ${proposal.mine}`}
    {#if proposal.mine}
      <Dialog title={t('pair.asked', { name })} closeLabel={t('cancel')} onclose={close} />
    {:else}
      <Dialog
        title={t(kind === 'takeBack' ? 'takeBack.asks' : `pair.asks.${kind}`, { name })}
        confirm={{ label: t('pair.agree'), run: accept }}
        closeLabel={t('pair.decline')}
        onclose={close}
      />
    {/if}
  {/key}
{/if}

<style>
  p {
    flex: 1;
    min-width: 0;
    padding-inline: 0.6rem;
    overflow: hidden;
    color: var(--card);
    font-weight: 700;
    line-height: 1.75rem;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .mine {
    background: var(--gold);
    color: var(--on-gold);
  }

  .away {
    background: var(--xin);
    color: var(--card);
  }
</style>
