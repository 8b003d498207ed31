<script lang="ts">
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import Square from '@lucide/svelte/icons/square';
  import { mode } from '../app/settings.svelte';
  import { t } from '../messages';
  import Button from '../widgets/Button.svelte';
  import type { Table } from './table.svelte';

  let { table }: { table: Table } = $props();
  const { game } = $derived(table.view.head.setup);
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (table.lapse = null)} />

{#if !table.over}
  <div class="assistance">
    {#if game === 'citizens'}
      <Button
        icon={SkipForward}
        label={t('play.finishRound')}
        disabled={table.lapse !== null || table.betweenRounds || table.awaiting === 'coin'}
        onclick={() => (table.lapse = 'round')}
      />
    {/if}
    <Button
      kind={table.lapse || (mode.exhibit && table.movesByHand >= 3) ? 'primary' : 'plain'}
      icon={table.lapse ? Square : FastForward}
      label={t(table.lapse ? 'play.stop' : `play.finish.${game}`)}
      onclick={() => (table.lapse = table.lapse ? null : 'life')}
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
