<!-- The buttons and keys that step through earlier positions during play. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { t } from '../base/messages';
  import { mode } from '../base/settings.svelte';
  import Button from '../ui/widgets/Button.svelte';
  import type { Table } from './table.svelte';

  let { table }: { table: Table } = $props();

  function press(event: KeyboardEvent): void {
    const { key, target } = event;
    if (!(target instanceof Element) || target.closest('dialog')) return;
    if (key === 'Escape' || key === 'End') return table.lookAt(null);
    // There the arrows have other work, as they have everywhere in an exhibit.
    const typing = target instanceof HTMLInputElement && target.value !== '';
    if (mode.exhibit || typing || target.closest('[role=grid]')) return;
    if (key === 'ArrowLeft') table.step(-1);
    else if (key === 'ArrowRight') table.step(1);
  }
</script>

<svelte:window onkeydown={press} />

<!-- Neither is ever disabled, which would drop the keyboard's focus at either end. -->
<div dir="ltr" data-rapid>
  <Button
    kind="quiet"
    iconOnly
    icon={ChevronLeft}
    label={t('past.earlier')}
    onclick={() => table.step(-1)}
  />
  <Button
    kind="quiet"
    iconOnly
    icon={ChevronRight}
    label={t('past.later')}
    aria-disabled={table.past === null}
    onclick={() => table.step(1)}
  />
</div>

<style>
  div {
    display: flex;
    margin-block: -0.7rem -0.4rem;
  }

  div > :global([aria-disabled='true']) {
    opacity: 0.4;
  }
</style>
