<script lang="ts" module>
  export interface StageButton {
    label: string;
    run: () => void;
    /** It keeps the focus meanwhile, which a disabled button would drop. */
    busy?: boolean;
    /** It skips what the scene is for, so it is not the biggest button. */
    minor?: boolean;
  }
</script>

<script lang="ts">
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import type { Snippet } from 'svelte';
  import type { CaptionName } from '../../engine/exhibit/branding';
  import { t } from '../base/messages';
  import { goHome } from '../base/router.svelte';
  import { squaresOf } from '../ui/board/squares';
  import Caption from '../ui/museum/Caption.svelte';
  import { spokenCaption } from '../ui/museum/captions';
  import Button from '../ui/widgets/Button.svelte';
  import DisplayButton from '../ui/widgets/DisplayButton.svelte';
  import Spoken from '../ui/widgets/Spoken.svelte';

  interface Props {
    /** Names the moment, for whoever drives the screen from outside. */
    scene: string;
    eyebrow?: string;
    title: string;
    lines: string[];
    /** What a screen reader says, where that is not the title and the lines. */
    spoken?: string[];
    /** The move that the board points out. */
    arrow?: string | null;
    /** The way on, which always has the keyboard's focus, and another. */
    next: StageButton;
    other?: StageButton;
    /** Which of the museum's captions it carries. */
    caption?: CaptionName;
    triumph?: boolean;
    board: Snippet;
    top?: Snippet;
    /** What is held up beside the board. It is given a container to size itself by. */
    children?: Snippet;
  }

  let {
    scene,
    eyebrow,
    title,
    lines,
    spoken,
    arrow,
    next,
    other,
    caption,
    triumph,
    board,
    top,
    children,
  }: Props = $props();

  let way: HTMLElement;
  const label = $derived(next.label);
  const [from, to] = $derived(squaresOf(arrow ?? null));
  const pointing = $derived(to ? [t('spoken.arrow', { from, to })] : []);
  const focusWay = (): void => way.querySelector('button')?.focus({ preventScroll: true });

  /** A touch on the board, or on nothing, leaves the focus nowhere. */
  function recoverFocus(): void {
    if (document.activeElement === document.body) focusWay();
  }

  $effect(() => {
    // Someone who is moving by keyboard is left on the board.
    const engaged = document.activeElement?.closest('dialog, [data-ready=true]');
    if (label && scene && !engaged) focusWay();
  });
</script>

<svelte:window onclick={recoverFocus} onkeydowncapture={recoverFocus} onclosecapture={focusWay} />

<main class={{ triumph }} data-scene={scene}>
  <div class="floor"><div>{@render board()}</div></div>
  <div class="wings">
    {@render top?.()}
    <div class="words">
      {#if eyebrow}<p class="eyebrow clamped">{eyebrow}</p>{/if}
      <h1>{title}</h1>
      {#each lines as line, index (index)}<p class="line clamped">{line}</p>{/each}
      <Caption of={caption} />
    </div>
    <div class="held">{@render children?.()}</div>
    <footer>
      <div class={['way', { minor: next.minor }]} bind:this={way}>
        <Button
          kind={next.minor ? 'plain' : 'primary'}
          {label}
          aria-disabled={next.busy}
          onclick={() => next.run()}
        />
      </div>
      <div class="other">
        {#if other}
          <Button label={other.label} aria-disabled={other.busy} onclick={() => other.run()} />
        {/if}
      </div>
      <DisplayButton kind="tile" />
      <Button kind="tile" icon={DoorOpen} label={t('play.leave')} onclick={goHome} />
    </footer>
  </div>
  <Spoken
    sentences={[...(spoken ?? [title, ...lines]), ...pointing]}
    button={next.busy ? undefined : label}
  />
  <Spoken sentences={spokenCaption(caption)} afterwards />
</main>

<style>
  main {
    display: grid;
    grid-template: minmax(0, 1fr) / min(var(--height) - 6rem, 53cqw) minmax(0, 36rem);
    justify-content: center;
    gap: 3cqw;
    height: 100%;
    padding: 1.2rem 1.4rem;
    transition: background 1s;
  }

  .triumph {
    background: color-mix(in srgb, var(--gold) 45%, var(--paper));
  }

  .triumph h1 {
    color: var(--xin);
    font-size: 11cqw;
  }

  .floor {
    display: grid;
    place-items: center;
    container-type: size;
  }

  /* With room under the board for what is captured. */
  .floor > div {
    width: min(100cqw, 92.5cqh);
    margin-bottom: min(8cqw, 7.4cqh);
  }

  .wings {
    display: flex;
    flex-direction: column;
    gap: 0.9rem;
    container-type: size;
  }

  /* Tall enough that a line which comes and goes does not move what is below. */
  .words {
    display: grid;
    align-content: start;
    min-height: min(11rem, 26cqh);
    gap: 1.4cqh;
    margin-top: 2cqh;
  }

  h1 {
    font-size: min(3.3rem, 8.4cqw, 7cqh);
  }

  .line {
    --lines: 4;
    font: 400 min(1.7rem, 4.8cqw, 4cqh) / 1.28 var(--serif);
    text-wrap: pretty;
  }

  .held {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    align-items: center;
    container-type: size;
  }

  footer {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5.2rem 5.2rem;
    gap: 0.6rem;
  }

  .way,
  .other {
    display: grid;
  }

  .way {
    grid-column: 1 / -1;
  }

  .way > :global(button) {
    min-height: 4.2rem;
    font-size: 1.45rem;
  }

  .minor {
    place-items: center start;
    min-height: 4.2rem;
  }

  .way.minor > :global(button) {
    min-height: var(--target);
    font-size: 1rem;
  }

  footer :global([aria-disabled='true']) {
    opacity: 0.7;
  }

  @container screen (orientation: portrait) {
    main {
      grid-template: minmax(0, 1fr) min(40rem, 56%) / minmax(0, 1fr);
      gap: 0.6rem;
      padding-inline: 2rem;
    }

    .triumph h1 {
      font-size: 11cqh;
    }

    .words {
      min-height: 7rem;
      margin-top: 0;
    }
  }

  @container screen (width < 40rem) or (height < 36rem) {
    main {
      padding: 0.5rem;
    }
    .wings {
      gap: 0.4rem;
    }
    .words {
      min-height: 0;
      gap: 0.2rem;
      margin: 0;
      overflow-y: auto;
    }
    h1,
    .triumph h1 {
      font-size: 1.4rem;
    }
    .line {
      --lines: none;
      font-size: 1rem;
    }
    footer {
      grid-template-columns: minmax(0, 1fr) 4.4rem 4.4rem;
      gap: 0.35rem;
    }
    footer :global(button) {
      min-height: var(--target);
      padding-block: 0.1rem;
    }
    .way > :global(button) {
      min-height: var(--target);
      font-size: 1.1rem;
    }
  }

  @container screen (width < 40rem) and (orientation: portrait) {
    main {
      grid-template-rows: minmax(0, 1fr) max(19rem, 46%);
      gap: 0.3rem;
    }
  }

  @container screen (height < 36rem) and (orientation: landscape) {
    main {
      grid-template-columns: min(100cqh - 2.5rem, 45%) minmax(0, 1fr);
    }
  }
</style>
