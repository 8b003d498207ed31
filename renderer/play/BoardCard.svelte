<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import type { Snippet } from 'svelte';
  import { takeFocus } from '../app/focus';
  import { t } from '../messages';
  import Button from '../widgets/Button.svelte';

  interface Props {
    eyebrow: string;
    title: string;
    actions: Snippet;
    children: Snippet;
  }

  let { eyebrow, title, actions, children }: Props = $props();
  let peeking = $state(false);

  /** The keyboard skips the board while it is covered, and returns to it afterwards. */
  function coverBoard(veil: HTMLElement): (() => void) | undefined {
    const board = veil.parentElement?.querySelector<HTMLElement>('.board');
    if (!board || peeking) return;
    board.inert = true;
    return () => {
      board.inert = false;
      if (!peeking) board.querySelector<HTMLElement>('[role=grid] [tabindex="0"]')?.focus();
    };
  }
</script>

<!-- A card laid over the board, which can be lifted to see the position under it. -->
<div class={['veil', { peeking }]} {@attach coverBoard}>
  {#if peeking}
    <Button
      kind="primary"
      label={t('play.backToCard')}
      onclick={() => (peeking = false)}
      {@attach takeFocus}
    />
  {:else}
    <section class="card stack" aria-label={title}>
      <header>
        <p class="eyebrow">{eyebrow}</p>
        <h2 tabindex="-1" {@attach takeFocus}>{title}</h2>
      </header>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
      <div class="body stack" tabindex="0">{@render children()}</div>
      <footer class="row">
        <Button
          kind="quiet"
          icon={Eye}
          label={t('play.seeBoard')}
          onclick={() => (peeking = true)}
        />
        <div class="row">{@render actions()}</div>
      </footer>
    </section>
  {/if}
</div>

<style>
  .veil {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 1.5rem;
    border-radius: 0.3rem;
    background: #211c1859;
  }

  .peeking {
    align-items: end;
    padding: 0;
    background: none;
  }

  .peeking > :global(button) {
    translate: 0 2.9rem;
    min-width: 100%;
  }

  section {
    width: 39rem;
    max-height: 100%;
    padding: 1.4rem 1.6rem 1.1rem;
    box-shadow: var(--shadow);
    animation: arrive 0.3s;
  }

  h2 {
    margin-top: 0.2rem;
  }

  .body {
    position: relative;
    overflow: hidden auto;
  }

  footer {
    justify-content: space-between;
  }

  footer > :global(button) {
    margin-left: -1rem;
  }
</style>
