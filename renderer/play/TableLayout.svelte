<script lang="ts">
  import type { Snippet } from 'svelte';
  import { takeFocus } from '../app/focus';
  import { mode } from '../app/settings.svelte';
  import Guide from '../exhibit/Guide.svelte';
  import Announcer from './Announcer.svelte';
  import MoveField from './MoveField.svelte';
  import MoveList from './MoveList.svelte';
  import { sessionTitle } from './names';
  import type { Table } from './table.svelte';

  interface Props {
    table: Table;
    /** The one sentence that says whose turn it is and what to do. */
    prompt: string;
    top?: Snippet;
    left: Snippet;
    right: Snippet;
    board: Snippet;
    controls: Snippet;
  }

  let { table, prompt, top, left, right, board, controls }: Props = $props();
</script>

<main class={{ topless: !top }}>
  <h1 class="unseen" tabindex="-1" {@attach takeFocus}>{sessionTitle(table.view.head)}</h1>
  {#if top}<div class="top">{@render top()}</div>{/if}
  <div class="centre">{@render board()}</div>
  <p class="prompt" role="status">{prompt}</p>
  <div class="side west">
    <div class="left stack">{@render left()}</div>
    <div class="moves stack">
      <MoveList frames={table.frames} cursor={table.told} /><MoveField
        {table}
      />{#if mode.exhibit}<Guide {table} />{/if}
    </div>
  </div>
  <div class="side east">
    <div class="right stack">{@render right()}</div>
    <div class="controls stack">
      {@render controls()}
    </div>
  </div>
  <Announcer {table} />
</main>

<style>
  main {
    --top: 4.3rem;
    --board: min(var(--height) - var(--top) - 4.4rem, 100vw - 31rem);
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

  .prompt {
    grid-area: prompt;
    place-self: center;
    padding-top: 0.5rem;
    font: 480 1.25rem / 1.1 var(--serif);
    text-align: center;
    text-wrap: balance;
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

    .prompt {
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
</style>
