<script lang="ts">
  import ArrowUpDown from '@lucide/svelte/icons/arrow-up-down';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import Handshake from '@lucide/svelte/icons/handshake';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import type { Snippet } from 'svelte';
  import { opponent } from '../../engine/chess/pieces';
  import DisplayButton from '../app/DisplayButton.svelte';
  import { goHome } from '../app/router.svelte';
  import { changeSettings, mode, settings } from '../app/settings.svelte';
  import { resetExhibit } from '../exhibit/visit';
  import { t } from '../messages';
  import Rules from '../rules/Rules.svelte';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Assistance from './Assistance.svelte';
  import type { Table } from './table.svelte';

  interface Props {
    table: Table;
    /** What a draw means in this game. */
    drawNote: string;
    /** The game's own tools. */
    children?: Snippet;
  }

  let { table, drawNote, children }: Props = $props();
  /** A lone visitor is shown a hint anyway, and has no use for a turned board. */
  const guided = $derived(mode.exhibit && table.people.length === 1);
  let open = $state<'draw' | 'rules' | null>(null);
</script>

<Assistance {table} />
<div class="tools" role="group" aria-label={t('play.controls')}>
  {@render children?.()}
  {#if !guided}
    <Button
      kind="tile"
      icon={Lightbulb}
      label={t('play.hint')}
      disabled={table.legal.length === 0}
      onclick={() => table.askHint()}
    />{/if}
  {#if table.people.length === 2}
    <Button
      kind="tile"
      icon={Handshake}
      label={t('play.draw')}
      disabled={table.legal.length === 0 || table.awaiting !== 'move'}
      onclick={() => (open = 'draw')}
    />{/if}
  {#if !guided}
    <Button
      kind="tile"
      icon={ArrowUpDown}
      label={t('play.flip')}
      onclick={() => (table.orientation = opponent(table.orientation))}
    />{/if}
  <Button
    kind="tile"
    icon={settings.sound ? Volume2 : VolumeX}
    label={t(settings.sound ? 'play.mute' : 'play.unmute')}
    onclick={() => changeSettings({ sound: !settings.sound })}
  />
  <DisplayButton kind="tile" />
  <Button kind="tile" icon={BookOpen} label={t('rules.title')} onclick={() => (open = 'rules')} />
  <Button
    kind="tile"
    icon={DoorOpen}
    label={t('play.leave')}
    onclick={mode.exhibit ? resetExhibit : goHome}
  />
</div>

{#if open === 'draw'}
  <Dialog
    title={t('play.drawTitle')}
    confirm={{ label: t('play.drawAgree'), run: () => table.act({ type: 'draw' }) }}
    onclose={() => (open = null)}
  >
    <p>{drawNote}</p>
  </Dialog>
{:else if open === 'rules'}
  <Dialog title={t('rules.title')} wide onclose={() => (open = null)}>
    <Rules setup={table.view.head.setup} />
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

  @container screen (orientation: portrait) {
    div > :global(button) {
      flex-basis: 22%;
    }

    /* There is room for two rows only. */
    div:has(> :global(:nth-child(9))) > :global(button) {
      flex-basis: 18%;
    }
  }
</style>
