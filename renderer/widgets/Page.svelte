<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import { takeFocus } from '../app/focus';
  import { goHome } from '../app/router.svelte';
  import { t } from '../messages';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    lead?: string;
    back?: () => void;
    /** Kept at the foot of the screen, within a seated visitor's reach. */
    actions?: Snippet;
    children: Snippet;
  }

  let { title, lead, back = goHome, actions, children }: Props = $props();
</script>

<main>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="scroll" role="region" aria-label={title} tabindex="0">
    <div class="content stack">
      <header>
        <h1 tabindex="-1" {@attach takeFocus}>{title}</h1>
        {#if lead}<p class="lead">{lead}</p>{/if}
      </header>
      {@render children()}
    </div>
  </div>
  <footer>
    <Button label={t('back')} icon={ArrowLeft} onclick={back} />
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

  footer .row {
    justify-content: end;
  }
</style>
