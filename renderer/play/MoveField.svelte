<script lang="ts">
  import { matchTypedMove } from '../../engine/typed-move';
  import { mode } from '../app/settings.svelte';
  import { t } from '../messages';
  import type { Table } from './table.svelte';

  let { table }: { table: Table } = $props();

  let field: HTMLInputElement;
  let text = $state('');
  let refused = $state('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (table.awaiting === 'dice') return void table.act({ type: 'chance' });
    const move = matchTypedMove(text, table.frame.fen, table.legal);
    refused = move ? '' : text;
    text = '';
    if (move) void table.act({ type: 'move', move });
  }

  /** Typing at the board goes to this field. */
  function redirect({ key, target, ctrlKey, metaKey }: KeyboardEvent): void {
    const atBoard = target instanceof Element && target.matches('body, h1, [role=grid] *');
    if (atBoard && /^[a-hknoqr0@]$/i.test(key) && !ctrlKey && !metaKey) field.focus();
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
