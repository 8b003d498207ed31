<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Side } from '../../engine/chess/pieces';
  import type { SessionHead } from '../../engine/games/session';
  import Piece from '../ui/board/Piece.svelte';
  import { computerCaption, playerName, sideName } from './names';

  interface Props {
    head: SessionHead;
    side: Side;
    active: boolean;
    /** Shown under the name when the player has none of their own. */
    caption?: string;
    children: Snippet;
  }

  let { head, side, active, caption = '', children }: Props = $props();
</script>

<section class={[`card ${side}`, { active }]} aria-label={sideName(head, side)}>
  <header>
    <span class="king"><Piece role="king" {side} /></span>
    <div>
      <h2 dir="auto">{playerName(head, side)}</h2>
      <p>
        {computerCaption(head, side) || (head.players[side].name ? sideName(head, side) : caption)}
      </p>
    </div>
  </header>
  <div class="body stack">{@render children()}</div>
</section>

<style>
  section {
    --colour: var(--xin);
    --tint: var(--xin-wash);
    min-height: 0;
    padding: 0;
    overflow: hidden;
  }

  .black {
    --colour: var(--entropy);
    --tint: var(--entropy-wash);
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    min-height: 4.2rem;
    padding: 0.5rem 0.9rem;
    background: var(--tint);
    color: var(--colour);
  }

  .active header {
    background: var(--colour);
    color: var(--card);
  }

  header div {
    min-width: 0;
  }

  h2 {
    width: fit-content;
    max-width: 100%;
    overflow: hidden;
    font-size: 1.55rem;
    line-height: 1.2;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  p {
    font-size: 0.85rem;
    line-height: 1.15;
  }

  .king {
    padding: 0.3rem;
    border-radius: 50%;
    background: var(--card);
    font-size: 2.2rem;
  }

  .body {
    --gap: 0.6rem;
    padding: 0.8rem 0.9rem;
  }

  @container screen (width < 50rem) or (height < 50rem) {
    header {
      gap: 0.5rem;
      min-height: 3.4rem;
      padding: 0.3rem 0.7rem;
    }

    h2 {
      font-size: 1.3rem;
    }

    .king {
      font-size: 1.7rem;
    }

    .body {
      --gap: 0.3rem;
      padding: 0.5rem 0.7rem;
    }
  }

  @media (forced-colors: active) {
    .active {
      outline: 0.25rem solid Highlight;
    }
  }
</style>
