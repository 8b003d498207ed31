<!-- Any count is one tap. Those that only promotion makes possible come with the plus. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Kind, Side } from '../../../../engine/chess/pieces';
  import { t } from '../../../base/messages';
  import Piece from '../../../ui/board/Piece.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import Choice from '../../../ui/widgets/Choice.svelte';

  interface Props {
    kind: Kind;
    side: Side;
    /** How many the side began with, and how many of its pawns could have become more. */
    began: number;
    pawns: number;
    /** Null until it is counted. */
    value: number | null;
  }

  let { kind, side, began, pawns, value = $bindable() }: Props = $props();

  const shown = $derived(Math.max(began, value ?? 0));
  const options = $derived(
    Array.from({ length: shown + 1 }, (_, value) => ({ value, label: `${value}` })),
  );
  const name = $derived(t(`piece.${kind}`));
</script>

<div class="count" data-rapid>
  <span title={name}><Piece role={kind} {side} /></span>
  <Choice label={name} hideLabel {options} bind:value />
  {#if kind !== 'pawn' && pawns > 0}
    <Button
      kind="quiet"
      icon={Plus}
      iconOnly
      label={t('referee.promoted', { piece: name })}
      disabled={shown >= began + pawns}
      onclick={() => (value = shown + 1)}
    />
  {/if}
</div>

<style>
  .count {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  span {
    display: flex;
    font-size: 2.6rem;
  }

  .count :global(label) {
    flex: none;
    width: var(--target);
    padding: 0;
  }
</style>
