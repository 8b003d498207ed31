<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import { takeFocus, takeFocusSoon } from '../../base/focus';
  import { t } from '../../base/messages';
  import { goHome } from '../../base/router.svelte';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    lead?: string;
    back?: () => void;
    /** In place of the Back button. */
    exit?: Snippet;
    /** Kept at the foot of the screen, within a seated visitor's reach. */
    actions?: Snippet;
    children: Snippet;
  }

  let { title, lead, back = goHome, exit, actions, children }: Props = $props();

  /** Orca goes to a drop-down list that appears with the focus, and never reads the title. */
  function focusTitle(heading: HTMLElement): void {
    if (heading.closest('main')?.querySelector('select')) takeFocusSoon(heading);
    else takeFocus(heading);
  }
</script>

<main>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="scroll" role="region" aria-label={title} tabindex="0">
    <div class="content stack">
      <header>
        <h1 tabindex="-1" {@attach focusTitle}>{title}</h1>
        {#if lead}<p class="lead">{lead}</p>{/if}
      </header>
      {@render children()}
    </div>
  </div>
  <footer>
    {#if exit}{@render exit()}{:else}<Button
        label={t('back')}
        icon={ArrowLeft}
        onclick={back}
      />{/if}
    <div class="row">{@render actions?.()}</div>
  </footer>
</main>

<style>
  main {
    --margin: max(2rem, 50vw - 42rem);
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }

  .scroll {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    overflow-y: auto;
    outline-offset: -0.2rem;
  }

  .content {
    --gap: 1.3rem;
    padding: 2rem var(--margin);
    animation: arrive 0.25s;
  }

  /* What follows begins below the job tray. */
  header {
    min-height: calc(var(--tray, 0px) - 3.3rem);
  }

  header p {
    max-width: 58rem;
    margin-top: 0.5rem;
    color: var(--ink-soft);
  }

  footer {
    display: flex;
    align-items: end;
    justify-content: space-between;
    gap: 1rem;
    padding: 0.7rem var(--margin);
    border-top: 1px solid var(--line);
    background: var(--wash);
  }

  footer > :global(button) {
    flex: none;
  }

  footer .row {
    justify-content: end;
  }

  @container screen (width < 40rem) or (height < 36rem) {
    main {
      --margin: 0.8rem;
    }
    .content {
      --gap: 0.9rem;
      padding-block: 1rem;
    }
    footer {
      gap: 0.4rem;
      padding-block: 0.4rem;
    }
    footer .row {
      gap: 0.4rem;
    }
  }

  @container screen (width < 40rem) {
    footer {
      flex-wrap: wrap;
    }
    footer .row {
      flex: 1 1 auto;
    }
    footer .row:not(:has(:global(*))) {
      display: none;
    }
    footer .row > :global(.primary) {
      flex: 1;
    }
  }
</style>
