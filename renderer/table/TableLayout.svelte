<script lang="ts">
  import type { Snippet } from 'svelte';
  import { takeFocus } from '../base/focus';
  import { t } from '../base/messages';
  import { noteActivity, reach } from '../base/visit';
  import Button from '../ui/widgets/Button.svelte';
  import Spoken from '../ui/widgets/Spoken.svelte';
  import Announcer from './Announcer.svelte';
  import { buildInSteps } from './building.svelte';
  import { facesFar, farSide } from './flat';
  import './flat.css';
  import './phone.css';
  import LookBack from './LookBack.svelte';
  import { actionText } from './move-log';
  import { moveExplained } from './notation';
  import MoveField from './MoveField.svelte';
  import MoveList from './MoveList.svelte';
  import { sessionTitle } from './names';
  import PastBoard from './PastBoard.svelte';
  import { presenterOf } from './presenter';
  import type { Table } from './table.svelte';

  interface Props {
    table: Table;
    /** The one sentence that says whose turn it is and what to do. */
    prompt: string;
    /** In its place for a screen reader, where it would tell a listener to drag and tap. */
    spoken?: string;
    top?: Snippet;
    left: Snippet;
    right: Snippet;
    board: Snippet;
    controls: Snippet;
    /** Words that come and go. They take their room from the move list, so nothing else moves. */
    note?: Snippet;
  }

  let { table, prompt, spoken, top, left, right, board, controls, note }: Props = $props();

  let heading: HTMLElement;
  const built = buildInSteps();

  /** Characters. A prompt with a long name in it is set smaller, to fit the same room. */
  const LONG_PROMPT = 90;

  const { past } = $derived(table);
  /** What the table says in place of the game. */
  const aside = $derived.by(() => {
    if (past === null) return table.pen ? t('play.penPrompt') : null;
    const move = actionText(table.frames, past, moveExplained);
    return move ? t('past.after', { move }) : t('past.position');
  });
  const said = $derived(aside ?? prompt);

  function returnToNow({ currentTarget }: MouseEvent): void {
    // The button is about to go, and the focus must not go with it.
    if (currentTarget === document.activeElement) heading.focus();
    table.lookAt(null);
  }

  const exitPoint = $derived(
    table.over ? 'game_over' : presenterOf(table.view.story).exitPoint(table.frame),
  );

  const far = $derived(farSide(table));
  const long = $derived(said.length > LONG_PROMPT);

  $effect(() => reach(exitPoint));

  $effect(() => {
    if (table.lapse && table.frame) noteActivity();
  });
</script>

<main
  id="table"
  class={[far && `flat far-${far}`, { topless: !top, over: table.over, turned: facesFar(table) }]}
  style:visibility={built('shown') ? null : 'hidden'}
  aria-busy={!built('card')}
>
  <h1 class="unseen" tabindex="-1" bind:this={heading} {@attach built('card') && takeFocus}>
    {sessionTitle(table.view.head)}
  </h1>
  {#if top}<div class="top">{@render top()}</div>{/if}
  <div class="centre">
    {#if past !== null}<PastBoard
        {table}
        index={past}
      />{:else if built('board')}{@render board()}{/if}
  </div>
  <p class={['prompt', { long, past: past !== null }]}>
    {said}{#if past !== null}<Button
        kind="primary"
        label={t('past.now')}
        onclick={returnToNow}
      />{/if}
  </p>
  {#if far}<p class={['far-prompt', { long }]} aria-hidden="true">{said}</p>{/if}
  <div class="side west">
    <div class="left stack">
      {#if built('left')}{@render left()}{/if}
    </div>
    <div class="moves stack">
      {#if built('moves')}{@render note?.()}
        <MoveList
          story={table.view.story}
          frames={table.frames}
          cursor={past ?? table.told}
          told={table.told}
          onseek={(index) => table.lookAt(index)}
        >
          <LookBack {table} />
        </MoveList>
        <MoveField {table} />{/if}
    </div>
  </div>
  <div class="side east">
    <div class="right stack">
      {#if built('right')}{@render right()}{/if}
    </div>
    <div class="controls stack">
      {#if built('controls')}{@render controls()}{/if}
    </div>
  </div>
  <Announcer {table} />
  <Spoken sentences={[aside ?? spoken ?? said]} />
</main>

<style>
  main {
    --top: 4.3rem;
    --board: min(var(--height) - var(--top) - 4.4rem, 100vw - 31rem);
    position: relative;
    display: grid;
    grid-template:
      'top top top' var(--top)
      'west centre east' var(--board)
      'west prompt east' minmax(0, 1fr)
      / minmax(0, 24rem) var(--board) minmax(0, 24rem);
    justify-content: center;
    gap: 0 1rem;
    height: 100%;
    padding: 0.7rem 1rem;
  }

  .topless {
    --top: 0.3rem;
  }

  .top {
    grid-area: top;
  }

  .centre {
    position: relative;
    grid-area: centre;
  }

  .prompt,
  .far-prompt {
    grid-area: prompt;
    place-self: center;
    padding-top: 0.5rem;
    font: 480 1.25rem / 1.1 var(--serif);
    text-align: center;
    text-wrap: balance;
  }

  .prompt.long,
  .far-prompt.long {
    font-size: 1rem;
  }

  .past {
    display: flex;
    align-items: center;
    gap: 1rem;
  }

  .past > :global(button) {
    flex: none;
    font-family: var(--sans);
  }

  /* The button that brings the card back stands in its place. */
  main:has(:global(.peeking)) .prompt {
    visibility: hidden;
  }

  .side {
    display: flex;
    flex-direction: column;
    gap: 0.8rem;
    min-height: 0;
  }

  .west {
    grid-area: west;
  }

  .east {
    grid-area: east;
    margin: -0.3rem;
    padding: 0.3rem;
    overflow-y: auto;
  }

  .moves {
    --gap: 0.5rem;
    overflow-y: auto;
    flex: 1;
    min-height: 0;
  }

  .right {
    flex: 1 0 auto;
  }

  .moves > :global(p) {
    padding: 0.7rem 0.8rem;
    line-height: 1.25;
  }

  /* Under a long note the column scrolls, before the list gets too short to show a whole turn. */
  .moves > :global(* + div.card) {
    min-height: 12rem;
  }

  .controls {
    --gap: 0.5rem;
  }

  @container screen (orientation: portrait) {
    main,
    .topless {
      --board: min(100vw - 2rem, var(--height) - 44rem);
      grid-template:
        'top top' auto
        'left right' auto
        'centre centre' var(--board)
        'prompt prompt' 3rem
        'moves controls' minmax(0, 1fr)
        / minmax(0, 1fr) minmax(0, 1fr);
      gap: 0.7rem 1rem;
      padding: 1rem;
    }

    .side {
      display: contents;
    }

    .centre {
      justify-self: center;
      width: var(--board);
    }

    .prompt,
    .far-prompt {
      padding: 0;
      font-size: 1.4rem;
    }

    .left {
      grid-area: left;
    }

    .right {
      grid-area: right;
    }

    :is(.left, .right) > :global(:first-child) {
      flex: 1;
    }

    .moves {
      grid-area: moves;
    }

    .controls {
      grid-area: controls;
      justify-content: safe end;
      overflow-y: auto;
    }
  }

  @container screen (orientation: portrait) or (height < 50rem) {
    /* The tools leave their column for a strip along the foot, which no scrolling can hide. */
    main,
    .topless {
      padding-bottom: 4.8rem;
    }

    main .controls > :global(.tools) {
      position: absolute;
      inset: auto 1rem 0.5rem;
      flex-wrap: nowrap;
      max-width: 64rem;
      margin-inline: auto;
    }

    /* Two people have a dozen tools, so a long word borrows room from the short ones. */
    main .controls > :global(.tools > button) {
      min-width: min-content;
    }
  }

  /* A dozen tools in large text need a second row. */
  @container screen (orientation: portrait) and (width < 50rem) {
    main:has(:global(.tools > button:nth-of-type(12))) {
      padding-bottom: 9.8rem;

      .controls > :global(.tools) {
        display: grid;
        grid-template-columns: repeat(7, 1fr);
      }
    }
  }

  @container screen (width < 50rem) or (height < 50rem) {
    .prompt,
    .far-prompt {
      font-size: 1.15rem;
    }
  }

  @container screen (height < 50rem) and (orientation: landscape) {
    main {
      --board: min(var(--height) - var(--top) - 9.1rem, 100vw - 31rem);
      grid-template-rows: var(--top) minmax(0, 1fr) 3.6rem;
    }

    .centre {
      align-self: center;
    }

    .prompt,
    .far-prompt {
      padding: 0;
    }

    .right > :global(.fortune) {
      display: none;
    }
  }

  /* A card never hides the position that it explains: the two share the board's room and a panel's. */
  main .centre:has(> :global(.veil:not(.peeking))) {
    display: grid;
    grid-column: west / centre;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(37rem, 76%);
    place-self: stretch;
    gap: 1rem;
    width: auto;

    > :global(.board) {
      --rim: 0.4rem;
      align-self: center;
    }

    /* The board may now be too small for them. */
    :global(:is(.ranks, .files)) {
      display: none;
    }
  }

  @container screen (orientation: landscape) {
    main:has(:global(.veil:not(.peeking))) .west {
      visibility: hidden;
    }

    /* The last card is the longest, and says all that the prompt would. */
    .over:has(:global(.veil:not(.peeking))) {
      .centre {
        grid-row-end: prompt;
      }

      .prompt {
        visibility: hidden;
      }
    }
  }

  @container screen (orientation: portrait) {
    main:has(:global(.veil:not(.peeking))) :is(.left, .right) {
      visibility: hidden;
    }

    main .centre:has(> :global(.veil:not(.peeking))) {
      grid-area: left / left / centre / right;
      grid-template: minmax(0, 1fr) min(38rem, 76%) / minmax(0, 1fr);
      contain: size;

      > :global(.board) {
        justify-self: center;
        height: 100%;
      }
    }

    /* The last card is the longest, and with large text would leave the board a thumbnail. A twin keeps its room. */
    .over:has(:global(.veil:not(.peeking))):not(:has(:global(.beside-board))) {
      .centre {
        grid-row-end: moves;
        grid-template-rows: minmax(0, 1fr) min(40rem, 62%);
      }

      .moves,
      .prompt {
        visibility: hidden;
      }

      .controls {
        --covered: hidden;
      }
    }

    /* Under `:has`, a selector that ends in no class or tag would restyle the whole table at each move. */
    .controls > :global(:not(.tools, dialog)) {
      visibility: var(--covered, inherit);
    }
  }
</style>
