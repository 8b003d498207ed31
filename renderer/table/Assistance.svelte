<script lang="ts">
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import Square from '@lucide/svelte/icons/square';
  import { t } from '../base/messages';
  import { mode } from '../base/settings.svelte';
  import Button from '../ui/widgets/Button.svelte';
  import { presenterOf } from './presenter';
  import { opensRound } from './staging';
  import type { Table } from './table.svelte';

  let { table }: { table: Table } = $props();
  const presenter = $derived(presenterOf(table.view.story));
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && table.stop()} />

{#if !table.over && table.aided}
  <div class="assistance">
    {#if presenter.hasRounds}
      <Button
        icon={SkipForward}
        label={t('play.finishRound')}
        disabled={table.lapse !== null || table.betweenRounds || opensRound(table.awaiting)}
        onclick={() => table.playOn('round')}
      />
    {/if}
    <Button
      kind={table.lapse || (mode.exhibit && table.movesByHand >= 3) ? 'primary' : 'plain'}
      icon={table.lapse ? Square : FastForward}
      label={table.lapse ? t('play.stop') : presenter.words().finish}
      onclick={() => (table.lapse ? table.stop() : table.playOn('life'))}
    />
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: 0.35rem;
  }

  div > :global(button) {
    padding-inline: 0.6rem;
    font-size: 1rem;
  }

  @container screen (orientation: portrait) {
    div {
      grid-auto-columns: 1fr;
      grid-auto-flow: column;
    }
  }
</style>
