<script lang="ts">
  import Gift from '@lucide/svelte/icons/gift';
  import { KINDS } from '../../../engine/chess/pieces';
  import { muster, wealth } from '../../../engine/chess/army';
  import { giftsOf, type Ledger } from '../../../engine/citizens/rules/entries';
  import type { Scenario } from '../../../engine/citizens/scenario';
  import { authored, t } from '../../base/messages';
  import Piece from '../../ui/board/Piece.svelte';
  import { armyInWords, GIFT_TIME } from './wording';

  let { scenario, ledger }: { scenario: Scenario; ledger: Ledger } = $props();

  /** Any more share the last box. */
  const BOXES = 3;

  const gifts = $derived.by(() => {
    const all = giftsOf(ledger).map(({ label, pieces }) => ({
      label: authored(label, scenario),
      pieces,
    }));
    if (all.length === 0) return [{ label: t('phase.birth'), pieces: muster() }];
    if (all.length <= BOXES) return all;
    const rest = all.splice(BOXES - 1);
    const pieces = muster(...rest.map((gift) => gift.pieces));
    return [...all, { label: t('gifts.more', { count: rest.length }), pieces }];
  });
</script>

<!-- Each comes wrapped, and is opened. It is sized by the font size that it is given. -->
<ul>
  {#each gifts as { label, pieces }, index (index)}
    {const held = $derived(KINDS.filter((kind) => pieces[kind] > 0))}
    <li style:--delay="{index * GIFT_TIME}ms" style:--time="{GIFT_TIME}ms">
      <strong class="clamped">{label}</strong>
      <div class={['box', { full: held.length > 0, several: held.length > 1 }]}>
        {#if wealth(pieces) === 0}
          <b>0</b>
          {t('gifts.empty')}
        {:else}
          <span class="pieces" role="img" aria-label={armyInWords(pieces)}>
            {#each held as role (role)}
              <span><span class="piece"><Piece {role} /></span>{pieces[role]}</span>
            {/each}
          </span>
        {/if}
        <span class="lid"><Gift stroke-width="1.3" /></span>
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-columns: minmax(0, 8.5em);
    grid-auto-flow: column;
    grid-template-rows: auto auto;
    justify-content: center;
    gap: 0.4em 0.7em;
    /* Or a lid, and a box as it arrives, would give the card a scrollbar. */
    overflow-y: clip;
    line-height: 1.15;
    text-align: center;
  }

  li {
    display: grid;
    grid-row: 1 / -1;
    grid-template: subgrid / minmax(0, 1fr);
    animation: arrive 0.3s var(--delay) backwards;
  }

  strong {
    align-self: end;
    overflow-wrap: anywhere;
  }

  .box {
    position: relative;
    display: grid;
    place-content: center;
    min-height: 7em;
    border: 0.12em dashed var(--edge);
    border-radius: var(--radius);
    color: var(--ink-soft);
  }

  .full {
    border: 0.12em solid var(--xin);
    background: var(--xin-wash);
    color: var(--ink);
  }

  b {
    color: var(--xin);
    font: 500 3.6em / 1 var(--serif);
  }

  .pieces,
  .pieces span {
    display: flex;
    align-items: center;
    justify-content: center;
    font-weight: 700;
  }

  .pieces {
    flex-wrap: wrap;
  }

  .piece {
    font-size: 4.4em;
  }

  .several .piece {
    font-size: 2.1em;
  }

  .lid {
    position: absolute;
    inset: -0.04em;
    display: grid;
    place-content: center;
    border-radius: var(--radius);
    background: var(--gold);
    color: var(--ink);
    font-size: 3.4em;
    opacity: 0;
    animation: open calc(var(--time) * 0.45) calc(var(--delay) + var(--time) * 0.6) backwards;
  }

  @keyframes open {
    from {
      opacity: 1;
    }
    to {
      rotate: -8deg;
      translate: 0 -30%;
    }
  }
</style>
