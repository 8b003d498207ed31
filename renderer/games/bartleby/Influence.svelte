<script lang="ts">
  import { REACH } from '../../../engine/bartleby/influence';
  import type { Side } from '../../../engine/chess/pieces';
  import { offset } from '../../ui/board/squares';

  interface Props {
    square: string;
    side: Side;
    orientation: Side;
    preview?: boolean;
    /** He has resigned, and this is what he freezes. */
    frost?: boolean;
  }

  let { square, side, orientation, preview = false, frost = false }: Props = $props();

  /** How many squares it reaches up, right, down and left before the edge of the board. */
  const inset = $derived.by(() => {
    const [column, row] = offset(square, orientation)
      .split(' ')
      .map((part) => parseInt(part) / 100);
    return [row, 7 - column, 7 - row, column].map((room) => `${Math.max(0, room - REACH) * 12.5}%`);
  });
</script>

<div class={['influence', side, { preview, frost }]} style:inset={inset.join(' ')}></div>

<style>
  div {
    --colour: var(--xin);
    position: absolute;
    z-index: 1;
    border: 0.45cqw solid var(--colour);
    background: color-mix(in srgb, var(--colour) 21%, transparent);
    pointer-events: none;
    transition: inset 0.2s;
  }

  .black {
    --colour: #2c5f8a;
  }

  .preview {
    border-style: dashed;
  }

  .frost {
    border: 0.6cqw double #2c5f8a;
    background: #d9f0ff80;
    box-shadow: inset 0 0 4cqw #fff;
    animation: freeze 1.6s ease-out;
  }

  @keyframes freeze {
    from {
      clip-path: circle(0);
    }
    to {
      clip-path: circle(75%);
    }
  }
</style>
