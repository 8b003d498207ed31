<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import type { Snippet } from 'svelte';
  import { takeFocus, takeFocusSoon } from '../base/focus';
  import { t } from '../base/messages';
  import Button from '../ui/widgets/Button.svelte';
  import { building } from './building.svelte';

  interface Props {
    eyebrow: string;
    title: string;
    triumph?: boolean;
    actions: Snippet;
    children: Snippet;
  }

  let { eyebrow, title, triumph = false, actions, children }: Props = $props();
  let peeking = $state(false);
  const built = building();

  /** The keyboard skips the board while the card is up, and returns to it afterwards. */
  function coverBoard(veil: HTMLElement): (() => void) | undefined {
    const board = veil.parentElement?.querySelector<HTMLElement>('.board');
    if (!board || peeking) return;
    board.inert = true;
    return () => {
      board.inert = false;
      const square = board.querySelector<HTMLElement>('[role=grid] [tabindex="0"]');
      // Orca misses a focus that comes together with the board's return.
      if (square && !peeking) takeFocusSoon(square);
    };
  }
</script>

<!-- The board makes room for a card (see TableLayout), which can be put aside to see it large. -->
<div class={['veil', { peeking }]} {@attach coverBoard}>
  {#if peeking}
    <Button
      kind="primary"
      label={t('play.backToCard')}
      onclick={() => (peeking = false)}
      {@attach takeFocus}
    />
  {:else if built('card')}
    <section class={['card stack', { triumph }]}>
      <header>
        <p class="eyebrow clamped">{eyebrow}</p>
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
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 0;
    min-height: 0;
  }

  .peeking {
    position: absolute;
    inset: 100% 0 auto;
    padding: 0.1rem 0 0;
  }

  .peeking > :global(button) {
    flex: 1;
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

  .triumph {
    border: 0.25rem solid var(--gold);
    box-shadow: 0 0 3rem var(--gold);
  }

  .triumph h2 {
    color: var(--xin);
    font-size: min(2.8rem, 5cqh);
  }

  .body {
    position: relative;
    overflow: hidden auto;
  }

  /* A picture gives way to a further button below it. */
  .body:has(> :global(button)) {
    --hundreds: 22rem;
  }

  footer {
    justify-content: space-between;
  }

  footer > :global(button) {
    margin-inline-start: -1rem;
  }

  @container screen (width < 50rem) or (height < 50rem) {
    section {
      --gap: 0.5rem;
      width: 100%;
      height: 100%;
      padding: 0.8rem 1.1rem 0.7rem;
    }

    h2 {
      font-size: 1.35rem;
    }

    .body {
      --gap: 0.5rem;
      --stretch: 0.85;
      flex: 1;
    }
  }

  @container screen (width < 40rem) {
    section {
      padding-inline: 0.7rem;
    }
    footer > :global(button) {
      margin: 0;
      padding-inline: 0.4rem;
    }
    footer > div {
      flex: 1;
      justify-content: end;
    }
  }
</style>
