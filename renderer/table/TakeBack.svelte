<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { opponent, type Side } from '../../engine/chess/pieces';
  import { takeBackAsker, takeBackPoint } from '../../engine/games/take-back';
  import { t } from '../base/messages';
  import { propose } from '../base/pair.svelte';
  import Button from '../ui/widgets/Button.svelte';
  import Dialog from '../ui/widgets/Dialog.svelte';
  import { playerName } from './names';
  import type { Table } from './table.svelte';

  let { table }: { table: Table } = $props();

  const { head } = $derived(table.view);
  const alone = $derived(table.people.length === 1 && !table.view.side);
  /** Who is waiting for the other's answer. */
  let asker = $state<Side | null>(null);

  function ask(): void {
    if (table.view.side) return void propose('takeBack');
    table.stop();
    const at = takeBackPoint(table.frames, head.players);
    if (at !== null) asker = takeBackAsker(table.frames, at);
  }
</script>

<Button
  kind="tile"
  icon={Undo}
  label={t('play.takeBack')}
  disabled={!table.canTakeBack}
  data-rapid={alone || undefined}
  onclick={() => (alone ? table.takeBack() : ask())}
/>

{#if asker}
  <Dialog
    title={t('takeBack.asks', { name: playerName(head, asker) })}
    closeLabel={t('takeBack.decline')}
    confirm={{ label: t('takeBack.accept'), run: () => table.takeBack() }}
    onclose={() => (asker = null)}
  >
    <p>
      {t(head.real ? 'referee.throwAgain' : 'takeBack.agree', {
        name: playerName(head, opponent(asker)),
      })}
    </p>
  </Dialog>
{/if}
