<script lang="ts">
  import { tick } from 'svelte';
  import { matchBarePromotion, matchTypedMove } from '../../engine/games/typed-move';
  import { t } from '../base/messages';
  import { mode } from '../base/settings.svelte';
  import Promotion from '../ui/board/Promotion.svelte';
  import { controlAt, isField } from '../ui/input/controls';
  import { readTyped } from './notation';
  import type { Table } from './table.svelte';

  let { table }: { table: Table } = $props();

  let field: HTMLInputElement;
  let text = $state('');
  let refused = $state('');
  /** A pawn's move that waits for its promotion to be picked. */
  let promoting = $state<string | null>(null);

  // What was refused at one moment says nothing of the next.
  $effect(() => {
    if (table.frame) refused = '';
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (table.past !== null) return table.lookAt(null);
    if (table.awaiting === 'dice') return void table.act({ type: 'chance' });
    const { frame, legal } = table;
    const move = readTyped(text, (each) => matchTypedMove(each, frame.fen, legal));
    promoting = move ? null : readTyped(text, (each) => matchBarePromotion(each, frame.fen, legal));
    refused = move || promoting ? '' : text;
    text = '';
    if (move) void table.act({ type: 'move', move });
  }

  async function promote(letter: string | null): Promise<void> {
    if (letter) void table.act({ type: 'move', move: promoting + letter });
    promoting = null;
    await tick();
    field.focus();
  }

  /** Typing anywhere at the table goes to this field, whichever button was pressed last. */
  function redirect({ key, target, ctrlKey, metaKey }: KeyboardEvent): void {
    const control = controlAt(target);
    if (ctrlKey || metaKey || (control && isField(control))) return;
    if (/^[\p{L}0@♔-♟]$/u.test(key)) field.focus();
  }
</script>

<svelte:window onkeydown={redirect} />

<!-- In an exhibit it shows only to a keyboard: touching it could raise the system's own. -->
<form class={{ discreet: mode.exhibit }} onsubmit={submit}>
  <p role="alert">{refused && t('typed.unknown', { text: refused })}</p>
  <input
    bind:this={field}
    bind:value={text}
    aria-label={t('typed.label')}
    placeholder={t('typed.example')}
    autocomplete="off"
    inputmode="none"
    maxlength="12"
    oninput={() => (refused = '')}
  />
</form>
{#if promoting}
  <Promotion side={table.frame.turn} onpick={promote} onclose={() => promote(null)} />
{/if}

<style>
  form {
    position: relative;
  }

  p {
    color: var(--xin);
    font-size: 0.9rem;
  }

  input {
    width: 100%;
    min-height: var(--target);
    padding: 0 0.9rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: #fff;
    outline-offset: -0.16rem;
    text-overflow: ellipsis;
  }

  .discreet:not(:focus-within) {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
</style>
