<!-- Why nobody can join, the likeliest cause first. -->
<script lang="ts">
  import type { RoomView } from '../../../../engine/classroom/room';
  import { t } from '../../../base/messages';

  let { view }: { view: RoomView } = $props();

  const checks = $derived([
    ...(view.controls.doorClosed ? (['door'] as const) : []),
    ...(view.reached ? (['reached'] as const) : []),
    ...(['wifi', 'typing'] as const),
    ...(view.addresses.length > 1 ? (['address'] as const) : []),
    ...(['firewall', 'isolation', 'folder'] as const),
  ]);
</script>

<ol>
  {#each checks as check (check)}<li>{t(`room.check.${check}`)}</li>{/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 0.5rem;
    padding-inline-start: 1.6rem;
    list-style: decimal;
  }
</style>
