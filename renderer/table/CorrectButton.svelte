<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { correctionPoint } from '../../engine/games/entries';
  import { call } from '../base/api';
  import { t } from '../base/messages';
  import { go } from '../base/router.svelte';
  import Button from '../ui/widgets/Button.svelte';
  import type { Table } from './table.svelte';

  let { table, oncorrect }: { table: Table; oncorrect?: () => void } = $props();

  const { head, at } = $derived(table.view);
  const possible = $derived.by(() => {
    if (!head.real) return false;
    const events = table.frames.slice(0, table.last + 1).flatMap(({ event }) => event ?? []);
    return correctionPoint(events, head.real) !== null;
  });

  async function correct(): Promise<void> {
    const { id } = head;
    oncorrect?.();
    await call('play.correct', { id, at });
    go({ screen: 'play', id });
  }
</script>

<!-- With real dice it is there from the start, so that the pad does not move under a finger. -->
{#if possible || head.real === 'dice'}
  <Button icon={Pencil} label={t('referee.correct')} disabled={!possible} onclick={correct} />
{/if}
