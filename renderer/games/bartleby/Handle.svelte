<script lang="ts">
  import type { Side } from '../../../engine/chess/pieces';
  import { t } from '../../base/messages';
  import { offset } from '../../ui/board/squares';

  interface Props {
    /** Where the mover's Bartleby stands; null while he is being placed. */
    square: string | null;
    /** Whether he has the square to himself. */
    alone: boolean;
    targets: string[];
    orientation: Side;
    lifted: boolean;
    preview: string | null;
    onstep: (square: string) => void;
    /** He was touched, but has nowhere he will go. */
    onrefuse: () => void;
  }

  let {
    square,
    alone,
    targets,
    orientation,
    lifted = $bindable(),
    preview = $bindable(),
    onstep,
    onrefuse,
  }: Props = $props();

  let wasLifted = false;

  function targetAt({ clientX, clientY }: PointerEvent): string | null {
    const found = document
      .elementsFromPoint(clientX, clientY)
      .find((e) => e.matches('[data-target]'));
    return found?.getAttribute('data-target') ?? null;
  }

  function grab(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (targets.length === 0) return onrefuse();
    event.currentTarget.setPointerCapture(event.pointerId);
    wasLifted = lifted;
    lifted = true;
  }

  function release(event: PointerEvent): void {
    const target = targetAt(event);
    if (target) step(target);
    else if (wasLifted) lifted = false;
  }

  /** The targets go, so the keyboard's place passes from them to the board. */
  function putDown(): void {
    const target = document.activeElement?.closest('[data-target]');
    target?.parentElement?.querySelector<HTMLElement>('[role=grid] [tabindex="0"]')?.focus();
    lifted = false;
    preview = null;
  }

  function step(target: string): void {
    putDown();
    onstep(target);
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && lifted && putDown()} />

<!-- Bartleby's own controls lie over the board, so that the piece beneath him is never picked up. The keyboard uses the board's squares. -->
{#if lifted || !square}
  {#if square}
    <button
      class="elsewhere"
      tabindex="-1"
      aria-label={t('cancel')}
      onclick={() => (lifted = false)}
    ></button>
  {/if}
  {#each targets as target (target)}
    <button
      class="target"
      tabindex="-1"
      data-target={target}
      aria-label={t('bartleby.to', { square: target })}
      style:translate={offset(target, orientation)}
      onpointerenter={() => (preview = target)}
      onpointerleave={() => (preview = null)}
      onclick={() => step(target)}
    ></button>
  {/each}
{/if}
{#if square}
  <div style:translate={offset(square, orientation)}>
    <!-- The button in the player's panel does the same for the keyboard. -->
    <button
      class={['handle', { alone, lifted, willing: targets.length > 0 }]}
      tabindex="-1"
      aria-hidden="true"
      onpointerdown={grab}
      onpointermove={(event) => lifted && (preview = targetAt(event))}
      onpointerup={release}
      onpointercancel={() => (preview = null)}
    ></button>
  </div>
{/if}

<style>
  .elsewhere {
    position: absolute;
    inset: 0;
    z-index: 10;
    cursor: default;
  }

  .target,
  div {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 10;
    width: 12.5%;
    height: 12.5%;
  }

  .target {
    outline-offset: -0.4rem;
  }

  .target::before {
    position: absolute;
    inset: 6%;
    border: 0.4cqw dashed var(--ink);
    border-radius: 50%;
    background: #fdfaf240;
    content: '';
  }

  div {
    pointer-events: none;
  }

  .handle {
    position: absolute;
    top: 0;
    right: 0;
    width: 52%;
    height: 52%;
    border-radius: 50%;
    cursor: grab;
    pointer-events: auto;
  }

  .alone {
    width: 100%;
    height: 100%;
  }

  .willing {
    box-shadow: 0 0 0.7cqw 0.5cqw #ffcf5c;
  }

  .lifted {
    box-shadow: 0 0 0 0.5cqw var(--gold);
  }

  /* A piece that has been picked up may be going to his square. chessground hides its old marks. */
  :global(.board:has(square.selected:not([style*='display: none']))) .handle:not(.lifted) {
    pointer-events: none;
  }
</style>
