<!-- What every projection shares: the dark ground, the whole screen, and stepping by keys or a clicker. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import X from '@lucide/svelte/icons/x';
  import { onMount, type Snippet } from 'svelte';
  import { call } from '../../../base/api';
  import { takeFocus } from '../../../base/focus';
  import { t } from '../../../base/messages';
  import Button from '../../../ui/widgets/Button.svelte';
  import type { Slide } from './slide';
  import SlideView from './SlideView.svelte';

  interface Props {
    deck: Slide[];
    step?: number;
    /** At the foot of every slide. */
    title: string;
    /** In place of a deck that has no slides. */
    empty?: string;
    /** Whether all of its figures have been found. */
    done?: boolean;
    leave: () => void;
    /** Beside the title. */
    children: Snippet;
  }
  let { deck, step = $bindable(0), title, empty, done, leave, children }: Props = $props();

  /** A clicker sends arrows or Page Up and Page Down. */
  const STEPS: Record<string, number | undefined> = {
    ArrowRight: 1,
    ArrowDown: 1,
    PageDown: 1,
    ' ': 1,
    ArrowLeft: -1,
    ArrowUp: -1,
    PageUp: -1,
    Home: -Infinity,
    End: Infinity,
  };

  // A deck that is still being filled may also shrink.
  const at = $derived(Math.max(0, Math.min(step, deck.length - 1)));

  function move(by: number): void {
    step = Math.max(0, Math.min(deck.length - 1, at + by));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (document.querySelector('dialog[open]')) return;
    if (event.key === 'Escape') return leave();
    const by = STEPS[event.key];
    if (!by || (event.key === ' ' && event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    move(by);
  }

  onMount(() => {
    void call('debrief.project', true);
    return () => void call('debrief.project', false);
  });
</script>

<svelte:window {onkeydown} />

<main data-done={done}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to reach it) -->
  <div class="stage" role="region" aria-label={title} tabindex="0" {@attach takeFocus}>
    {#if deck.length > 0}
      {#key at}<SlideView slide={deck[at]} />{/key}
    {:else if empty}
      <p>{empty}</p>
    {/if}
  </div>
  <footer>
    <Button kind="quiet" iconOnly icon={X} label={t('close')} onclick={leave} />
    <h1 class="clamped">{title}</h1>
    {@render children()}
    {#if deck.length > 0}
      <div data-rapid>
        <Button
          iconOnly
          icon={ChevronLeft}
          label={t('debrief.previous')}
          aria-disabled={at === 0}
          onclick={() => move(-1)}
        />
        <p aria-live="polite">
          <span dir="ltr">{at + 1} / {deck.length}</span><span class="unseen">
            {deck[at].title}
          </span>
        </p>
        <Button
          iconOnly
          icon={ChevronRight}
          label={t('next')}
          aria-disabled={at === deck.length - 1}
          onclick={() => move(1)}
        />
      </div>
    {/if}
  </footer>
</main>

<style>
  main {
    --paper: #16120f;
    --card: #241e19;
    --wash: #352d25;
    --line: #5c5144;
    --edge: #a2937a;
    --ink: #f8f2e6;
    --ink-soft: #d3c5a9;
    --xin: #ff9a6b;
    --entropy: #93c5ef;
    --third: #94d8a8;
    --fourth: #dcaef0;
    --luck: #f0c560;
    --enlarged: calc(1.85 / var(--zoom));
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    background: var(--paper);
    color: var(--ink);
  }

  /* Type is a 28th of the screen's shorter side, whatever the display settings. */
  .stage {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 0.9em max(1.4em, 50cqw - 22em) 0.15em;
    overflow-y: auto;
    outline: none;
    font-size: 3.55cqmin;
  }

  .stage > p {
    place-self: center;
    text-align: center;
  }

  footer,
  footer div {
    display: flex;
    align-items: center;
    gap: 0.8rem;
  }

  footer {
    padding: 0.4rem 1rem;
    color: var(--ink-soft);
  }

  footer :global([aria-disabled='true']) {
    opacity: 0.4;
  }

  footer p {
    position: relative;
    min-width: 3.5rem;
    text-align: center;
    white-space: nowrap;
  }

  h1 {
    --lines: 1;
    flex: 1;
    font: var(--title-size, 1rem) / 1.3 var(--sans);
  }
</style>
