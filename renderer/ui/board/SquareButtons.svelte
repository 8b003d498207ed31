<script lang="ts">
  import { read } from '@lichess-org/chessground/fen';
  import type { Side } from '../../../engine/chess/pieces';
  import type { AnyFrame } from '../../../engine/games/games';
  import { list, t } from '../../base/messages';
  import { cellBeside, isArrow } from '../input/arrows';
  import Spoken from '../widgets/Spoken.svelte';
  import { squaresInView, type Square } from './squares';

  interface Props {
    frame: AnyFrame;
    orientation: Side;
    selected: Square | undefined;
    targets: Square[];
    /** The squares where a press does something, which are all that scanning visits. */
    choices: Square[];
    marksOn?: (square: Square) => string[];
    onpress: (square: Square) => void;
    onvisit?: (square: Square | null) => void;
  }

  let { frame, orientation, selected, targets, choices, marksOn, onpress, onvisit }: Props =
    $props();

  const LINE = [0, 1, 2, 3, 4, 5, 6, 7];

  const squares = $derived(squaresInView(orientation));
  const pieces = $derived(read(frame.fen));
  const buttons: HTMLButtonElement[] = $state([]);
  /** The one square in the tab order: at first, the near king's. */
  let current = $state(60);

  const lifted = $derived.by(() => {
    const held = selected && pieces.get(selected);
    if (!held) return [];
    const piece = t(`board.${held.color}`, { role: held.role });
    if (targets.length === 0) return [t('spoken.stuck', { piece })];
    return [t('spoken.lifted', { piece, squares: list(targets.toSorted()) })];
  });

  function describe(square: Square): string {
    const piece = pieces.get(square);
    const parts = [
      square,
      piece ? t(`board.${piece.color}`, { role: piece.role }) : t('board.empty'),
      ...(marksOn?.(square) ?? []),
    ];
    if (targets.includes(square)) parts.push(t('board.target'));
    return parts.join(', ');
  }

  function travel(event: KeyboardEvent): void {
    if (!isArrow(event.key)) return;
    event.preventDefault();
    cellBeside(buttons[current], event.key)?.focus();
  }
</script>

<!-- The board for keyboards and screen readers. Pointers pass through it to the drawn one. -->
<div class="grid" role="grid" aria-label={t('board.label')}>
  {#each LINE as row (row)}
    <div role="row">
      {#each LINE as column (column)}
        {const index = $derived(row * 8 + column)}
        <div role="gridcell">
          <button
            bind:this={buttons[index]}
            tabindex={index === current ? 0 : -1}
            aria-label={describe(squares[index])}
            data-cell={squares[index]}
            data-choice={choices.includes(squares[index]) || undefined}
            onfocus={() => {
              current = index;
              onvisit?.(squares[index]);
            }}
            onblur={() => onvisit?.(null)}
            onkeydown={travel}
            onclick={() => onpress(squares[index])}
          ></button>
        </div>
      {/each}
    </div>
  {/each}
</div>
<Spoken sentences={lifted} />

<style>
  .grid {
    position: absolute;
    inset: 0;
    z-index: 13;
    pointer-events: none;
  }

  [role='row'] {
    display: flex;
    height: 12.5%;
  }

  [role='gridcell'] {
    display: grid;
    flex: 1;
  }

  button:focus-visible,
  :global(.by-keys) button:focus {
    outline: 0.25rem solid var(--ink);
    outline-offset: -0.25rem;
    box-shadow: inset 0 0 0 0.42rem #fff;
  }

  :global(.scanning) button:focus {
    box-shadow: inset 0 0 0 0.6rem var(--gold);
  }
</style>
