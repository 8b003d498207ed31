<script lang="ts">
  import type { Kind, Side } from '../../../engine/chess/pieces';
  import { t } from '../../base/messages';
  import Dialog from '../widgets/Dialog.svelte';
  import Piece from './Piece.svelte';
  import { PROMOTION_LETTERS } from './squares';

  interface Props {
    side: Side;
    onpick: (letter: string) => void;
    onclose: () => void;
  }

  let { side, onpick, onclose }: Props = $props();
  const choices = Object.entries(PROMOTION_LETTERS) as [Kind, string][];
</script>

<Dialog title={t('play.promotion')} closeLabel={t('cancel')} {onclose}>
  <div>
    {#each choices as [role, letter] (role)}
      <button onclick={() => onpick(letter)}>
        <span><Piece {role} {side} /></span>
        {t(`piece.${role}`)}
      </button>
    {/each}
  </div>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 0.6rem;
  }

  button {
    display: grid;
    justify-items: center;
    padding: 0.6rem 0;
    border-radius: var(--radius);
    background: var(--square-light);
    font-weight: 650;
  }

  button:hover {
    background: var(--gold);
  }

  span {
    font-size: 5rem;
  }
</style>
