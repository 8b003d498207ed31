<script lang="ts">
  import ArrowUpDown from '@lucide/svelte/icons/arrow-up-down';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import Handshake from '@lucide/svelte/icons/handshake';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import LightbulbOff from '@lucide/svelte/icons/lightbulb-off';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import type { Snippet } from 'svelte';
  import { opponent } from '../../engine/chess/pieces';
  import { t } from '../base/messages';
  import { propose } from '../base/pair.svelte';
  import { goHome } from '../base/router.svelte';
  import { changeSettings, mode, settings } from '../base/settings.svelte';
  import PenButton from '../ui/board/PenButton.svelte';
  import Button from '../ui/widgets/Button.svelte';
  import Dialog from '../ui/widgets/Dialog.svelte';
  import DisplayButton from '../ui/widgets/DisplayButton.svelte';
  import Assistance from './Assistance.svelte';
  import { presenterOf } from './presenter';
  import Rules from './rules/Rules.svelte';
  import { playOnTwoDevices } from './start';
  import type { Table } from './table.svelte';
  import TakeBack from './TakeBack.svelte';

  interface Props {
    table: Table;
    /** What a draw means in this game. */
    drawNote: string;
    rules: Snippet;
    /** The game's own tools. */
    children?: Snippet;
  }

  let { table, drawNote, rules, children }: Props = $props();
  let open = $state<'draw' | 'help' | 'rules' | null>(null);
</script>

<Assistance {table} />
<div class="tools" role="group" aria-label={t('play.controls')}>
  {#if table.offersTakeBack}<TakeBack {table} />{/if}
  {@render children?.()}
  {#if table.aided}<Button
      kind="tile"
      icon={table.hinting ? Hourglass : Lightbulb}
      label={t('play.hint')}
      aria-busy={table.hinting}
      disabled={table.legal.length === 0}
      onclick={() => table.askHint()}
    />{/if}
  {#if table.people.length === 2 && !mode.device && !mode.classroom}
    <Button
      kind="tile"
      icon={table.aided ? LightbulbOff : Lightbulb}
      label={t(table.aided ? 'help.hide' : 'help.show')}
      onclick={() => (table.aided ? table.setAided(false) : (open = 'help'))}
    />
  {/if}
  {#if table.view.takeBacksAllowed}<PenButton
      kind="tile"
      pen={table.pen}
      onchange={(pen) => (table.pen = pen)}
    />{/if}
  {#if table.people.length === 2 || table.view.side}
    <Button
      kind="tile"
      icon={Handshake}
      label={t('play.draw')}
      disabled={table.legal.length === 0 || table.awaiting !== 'move'}
      onclick={() => (table.view.side ? propose('draw') : (open = 'draw'))}
    />{/if}
  {#if table.people.length === 2 && table.view.takeBacksAllowed && !table.view.head.real && !table.over}
    <Button
      kind="tile"
      icon={Smartphone}
      label={t('pair.title')}
      onclick={() => playOnTwoDevices(table.view.head.id)}
    />
  {/if}
  <Button
    kind="tile"
    icon={ArrowUpDown}
    label={t('play.flip')}
    onclick={() => (table.orientation = opponent(table.orientation))}
  />
  {#if !mode.silenced}
    <Button
      kind="tile"
      icon={settings.sound ? Volume2 : VolumeX}
      label={t(settings.sound ? 'play.mute' : 'play.unmute')}
      onclick={() => changeSettings({ sound: !settings.sound })}
    />
  {/if}
  <DisplayButton kind="tile" />
  <Button kind="tile" icon={BookOpen} label={t('rules.title')} onclick={() => (open = 'rules')} />
  <Button kind="tile" icon={DoorOpen} label={t('play.leave')} onclick={goHome} />
</div>

{#if open === 'draw'}
  <Dialog
    title={t('play.drawTitle')}
    confirm={{ label: t('play.drawAgree'), run: () => table.act({ type: 'draw' }) }}
    onclose={() => (open = null)}
  >
    <p>{drawNote}</p>
  </Dialog>
{:else if open === 'help'}
  <Dialog
    title={t('help.showTitle')}
    confirm={{ label: t('help.show'), run: () => table.setAided(true) }}
    onclose={() => (open = null)}
  />
{:else if open === 'rules'}
  {const { setup } = $derived(table.view.head)}
  {const presenter = $derived(presenterOf(setup))}
  <Dialog title={t('rules.title')} wide onclose={() => (open = null)}>
    <Rules
      puzzles={presenter.puzzles(setup)}
      marks={presenter.marks}
      onward={{ label: t('puzzle.backToGame'), run: () => (open = null) }}
    >
      {@render rules()}
    </Rules>
  </Dialog>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }

  div > :global(button) {
    flex: 1 1 30%;
  }
</style>
