<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Hand from '@lucide/svelte/icons/hand';
  import Moon from '@lucide/svelte/icons/moon';
  import Wifi from '@lucide/svelte/icons/wifi';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import type { TeamView } from '../../../../engine/classroom/room';
  import { list, t } from '../../../base/messages';
  import { display, now } from './display.svelte';
  import SmallBoard from './SmallBoard.svelte';
  import { lifeInWords } from './wording';

  interface Props {
    team: TeamView;
    among: number;
    /** The teacher has told it to wait, so that it is still is no news. */
    waiting: boolean;
    onclick: () => void;
  }
  let { team, among, waiting, onclick }: Props = $props();

  /** In minutes: long enough for the teacher to walk over. */
  const STUCK = 3;

  const { step, connection, held } = $derived(team);
  const minutes = $derived(Math.floor((now() - team.activeAt) / 60_000));
  const still = $derived(connection !== 'none' && step !== 'done' && minutes > 0);
</script>

<button class="card" {onclick}>
  <SmallBoard life={team.life} {among} />
  <span class="words">
    <span class="line">
      {#if connection === 'connected'}
        <Wifi /><span class="unseen">{t('room.connection.connected')}</span>
      {/if}
      <strong>{team.label}</strong>
      {#if !display.discreet}<span class="quiet">{t('class.code', { code: team.code })}</span>{/if}
    </span>
    {#if !display.discreet}<span class="clamped">{list(team.nicknames)}</span>{/if}
    <span class="line">
      {#if step === 'done'}<Check />{:else if held}<Hand />{/if}
      <strong>{t(held ? 'room.held' : `room.step.${step}`)}</strong>
    </span>
    <span class="quiet">{lifeInWords(team)}</span>
    {#if step !== 'done' && connection !== 'connected'}
      <span class={['line quiet', { trouble: connection === 'dropped' }]}>
        <WifiOff />
        {t(`room.connection.${connection}`)}
      </span>
    {/if}
    {#if still}
      <span class={['line quiet', { trouble: minutes >= STUCK && !waiting }]}>
        <Moon />{t('room.still', { count: minutes })}
      </span>
    {/if}
  </span>
</button>

<style>
  button {
    position: relative;
    display: grid;
    grid-template-columns: var(--board) minmax(0, 1fr);
    align-items: start;
    gap: 0.7rem;
    width: 100%;
    height: 100%;
    padding: 0.6rem;
    line-height: 1.25;
    text-align: start;
    overflow-wrap: anywhere;
  }

  button:hover {
    background: var(--wash);
  }

  button:has(.trouble) {
    border-color: var(--xin);
  }

  .words {
    display: grid;
    gap: 0.1rem;
  }

  .line {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  .trouble {
    color: var(--xin);
    font-weight: 700;
  }
</style>
