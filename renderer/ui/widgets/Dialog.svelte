<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../base/messages';
  import Button from './Button.svelte';
  import RepeatButton from './RepeatButton.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    /** With it the dialog is a question, and closing it is a no. */
    confirm?: { label: string; run: () => void; disabled?: boolean };
    closeLabel?: string;
    wide?: boolean;
    children?: Snippet;
  }

  let { title, onclose, confirm, closeLabel, wide = false, children }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;

  function accept(): void {
    confirm?.run();
    dialog.close();
  }
</script>

<dialog
  class={['card stack', { wide }]}
  aria-labelledby={id}
  bind:this={dialog}
  {onclose}
  {@attach (element) => element.showModal()}
>
  <h2 {id}>{title}</h2>
  {#if children}<div class="body stack">{@render children()}</div>{/if}
  <div class="row">
    <Button label={closeLabel ?? t(confirm ? 'cancel' : 'close')} onclick={() => dialog.close()} />
    {#if confirm}<Button
        kind="primary"
        label={confirm.label}
        disabled={confirm.disabled}
        onclick={accept}
      />{/if}
    <RepeatButton />
  </div>
</dialog>

<style>
  dialog {
    width: 34rem;
    max-width: 94vw;
    max-height: calc(var(--height) * 0.94);
    padding: 1.8rem;
    color: inherit;
    box-shadow: var(--shadow);
    animation: arrive 0.18s;
  }

  dialog:not([open]) {
    display: none;
  }

  .wide {
    width: 80rem;
  }

  dialog::backdrop {
    background: #211c1880;
  }

  .body {
    position: relative;
    margin: -0.3rem;
    padding: 0.3rem;
    overflow-y: auto;
  }

  .row {
    justify-content: end;
    margin-top: 0.5rem;
  }

  @container screen (width < 40rem) or (height < 36rem) {
    dialog {
      padding: 1rem;
    }
  }
</style>
