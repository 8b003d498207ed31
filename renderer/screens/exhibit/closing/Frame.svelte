<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import type { CaptionName } from '../../../../engine/exhibit/branding';
  import { takeFocusSoon } from '../../../base/focus';
  import { t } from '../../../base/messages';
  import { goHome } from '../../../base/router.svelte';
  import Caption from '../../../ui/museum/Caption.svelte';
  import { spokenCaption } from '../../../ui/museum/captions';
  import Credits from '../../../ui/museum/Credits.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import DisplayButton from '../../../ui/widgets/DisplayButton.svelte';
  import Spoken from '../../../ui/widgets/Spoken.svelte';
  import type { WayOn } from './page';

  interface Props {
    title: string;
    lead: string;
    /** What a screen reader says after the lead. */
    spoken?: string[];
    /** Which of the museum's captions it carries. */
    caption?: CaptionName;
    /** A square beside the words. Without one, the children have the whole width. */
    picture?: Snippet;
    children?: Snippet;
    /** Other ways on, beside the next step. */
    others?: Snippet;
    /** It has the focus, so that one key walks the visit. Without one, the visit ends here. */
    next?: WayOn;
    back: () => void;
    /** Skips the pages that are left. By default it leads home. */
    finish?: () => void;
  }

  let {
    title,
    lead,
    spoken = [],
    caption,
    picture,
    children,
    others,
    next,
    back,
    finish = goHome,
  }: Props = $props();

  const label = $derived(next?.label ?? t('closing.finish'));
  let onward: HTMLElement | undefined;

  export function focusNext(): void {
    onward?.focus({ preventScroll: true });
  }
</script>

<main class={{ pictured: picture }}>
  <header>
    <h1>{title}</h1>
    <p class="lead">{lead}</p>
  </header>
  {#if picture}<div class="square"><div>{@render picture()}</div></div>{/if}
  <div class="body stack">
    {@render children?.()}<Caption of={caption} />{#if !next}<Credits />{/if}
  </div>
  <footer>
    {#if others}<div class="others">{@render others()}</div>{/if}
    <div class={['next', { minor: next?.minor }]}>
      <Button
        kind={next?.minor ? 'plain' : 'primary'}
        {label}
        aria-disabled={next?.busy}
        onclick={next?.run ?? goHome}
        {@attach (button: HTMLElement) => {
          onward = button;
          // Orca may pass over a focus that comes together with a new screen.
          takeFocusSoon(button);
        }}
      />
    </div>
    <div class="tools">
      <Button kind="quiet" label={t('back')} icon={ArrowLeft} onclick={back} />
      <DisplayButton kind="plain" />
      {#if next}<Button kind="quiet" label={t('closing.finish')} onclick={finish} />{/if}
    </div>
  </footer>
  <Spoken sentences={[title, lead, ...spoken, ...spokenCaption(caption)]} button={label} />
</main>

<style>
  main {
    display: grid;
    grid-template: 'header' auto 'body' minmax(0, 1fr) 'footer' auto / minmax(0, 1fr);
    gap: 1.2rem 2.6rem;
    height: 100%;
    padding: 2rem max(2rem, 50cqw - 45rem);
  }

  header {
    grid-area: header;
  }

  h1 {
    font-size: clamp(1.8rem, 3.7cqw, 3.6rem);
  }

  .lead {
    max-width: 58rem;
    margin-top: 0.4em;
    font-size: clamp(1.1rem, 1.8cqw, 1.7rem);
  }

  .square {
    display: grid;
    grid-area: picture;
    place-items: center;
    container-type: size;
  }

  .square > div {
    width: 100cqmin;
  }

  .body {
    grid-area: body;
    justify-content: center;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    grid-area: footer;
    align-items: end;
    gap: 0.6rem;
  }

  footer > div {
    display: flex;
    gap: 0.6rem;
  }

  .next {
    flex: 20 1 12rem;
    max-width: 26rem;
    margin-inline-start: auto;
  }

  .next > :global(button) {
    flex: 1;
    min-height: 4rem;
    font-size: 1.35rem;
  }

  .minor {
    flex: none;
    justify-content: end;
  }

  .next.minor > :global(button) {
    flex: none;
    align-self: center;
    min-height: var(--target);
    font-size: 1rem;
  }

  .tools {
    flex: 1;
    order: -1;
  }

  .tools > :global(button) {
    padding-inline: 0.7rem;
  }

  .pictured {
    grid-template:
      'picture header' auto 'picture body' minmax(0, 1fr) 'picture footer' auto
      / min(100cqh - 4rem, 55cqw) minmax(0, 1fr);
  }

  .pictured footer > div {
    flex: 1 0 100%;
    justify-content: space-between;
    max-width: none;
    order: 0;
  }

  .pictured .others > :global(*) {
    display: grid;
    flex: 1;
  }

  @container screen (orientation: portrait) {
    /* The words stay beside what they speak of. */
    main:not(.pictured) {
      grid-template-rows: 1fr auto 1fr;
    }

    main:not(.pictured) header {
      align-self: end;
      margin-bottom: 4cqh;
    }

    .pictured {
      grid-template:
        'header' minmax(9rem, auto) 'picture' minmax(0, 1fr) 'body' auto 'footer' minmax(
          11rem,
          auto
        )
        / minmax(0, 1fr);
    }

    h1 {
      font-size: 5.8cqw;
    }

    .lead {
      font-size: 2.9cqw;
    }

    footer {
      align-content: end;
    }

    main footer > :is(.others, .next, .tools) {
      flex: 1 0 100%;
      justify-content: space-between;
      max-width: none;
      order: 0;
    }

    .others > :global(button) {
      flex: 1;
    }

    main footer > .minor {
      justify-content: end;
    }
  }

  @container screen (width < 50rem) or (height < 50rem) {
    main {
      gap: 0.7rem 1.4rem;
      padding: 1.2rem;
    }

    .next > :global(button) {
      min-height: 3.2rem;
      font-size: 1.1rem;
    }

    .tools {
      font-size: 0.9rem;
    }

    .tools > :global(button) {
      padding-inline: 0.4rem;
      font-size: inherit;
    }
  }

  @container screen (width < 40rem) or (height < 36rem) {
    main,
    main.pictured,
    main:not(.pictured) {
      display: flex;
      flex-direction: column;
      padding: 1rem 0.8rem 0;
      overflow-y: auto;
    }
    main:not(.pictured) header {
      align-self: auto;
      margin: 0;
    }
    h1 {
      font-size: 1.7rem;
    }
    .lead {
      font-size: 1.1rem;
    }
    .square {
      flex: 0 0 90cqmin;
    }
    .body {
      flex: 1 0 auto;
    }
    footer {
      position: sticky;
      bottom: 0;
      gap: 0.3rem;
      padding-block: 0.4rem;
      background: var(--paper);
    }
  }

  @container screen (height < 36rem) and (orientation: landscape) {
    .square {
      flex-basis: 55cqh;
    }
    footer {
      flex-wrap: nowrap;
    }
    .pictured footer > div {
      flex: 1 1 auto;
    }
    .pictured footer > .tools {
      order: -1;
    }
  }
</style>
