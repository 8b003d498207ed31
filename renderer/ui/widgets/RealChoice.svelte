<script lang="ts">
  import type { Real } from '../../../engine/games/session';
  import { t } from '../../base/messages';
  import Choice from './Choice.svelte';

  /** `board` says whether a real board is on offer. */
  let { board, value = $bindable() }: { board: boolean; value: Real | undefined } = $props();

  const options = $derived([
    { value: undefined, label: t('referee.onScreen') },
    { value: 'dice' as const, label: t('referee.diceLabel') },
    ...(board ? [{ value: 'board' as const, label: t('referee.boardLabel') }] : []),
  ]);
</script>

<Choice label={t('referee.where')} hideLabel {options} bind:value />
{#if value}<p class="quiet">{t(`referee.${value}About`)}</p>{/if}
