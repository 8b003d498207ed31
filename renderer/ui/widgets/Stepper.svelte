<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import { t } from '../../base/messages';

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    step?: number;
    /** Shown in place of the label. */
    children?: Snippet;
  }

  let { label, value = $bindable(), min, max, step = 1, children }: Props = $props();
  const id = $props.id();

  function set(next: number): void {
    if (Number.isFinite(next)) value = Math.max(min, Math.min(max, Math.round(next)));
  }

  function typed({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    set(currentTarget.valueAsNumber);
    currentTarget.value = String(value);
  }
</script>

<div class="stepper">
  <label for={id}>
    {#if children}{@render children()}<span class="unseen">{label}</span>{:else}{label}{/if}
  </label>
  <div data-rapid>
    <button
      type="button"
      aria-label={t('less', { label })}
      disabled={value <= min}
      onclick={() => set(value - step)}
    >
      <Minus />
    </button>
    <input {id} type="number" {min} {max} {value} onchange={typed} />
    <button
      type="button"
      aria-label={t('more', { label })}
      disabled={value >= max}
      onclick={() => set(value + step)}
    >
      <Plus />
    </button>
  </div>
</div>

<style>
  .stepper {
    position: relative;
    display: grid;
    align-content: end;
    gap: 0.25rem;
  }

  label {
    font-size: 0.9rem;
    font-weight: 650;
  }

  .stepper div {
    display: flex;
    width: max-content;
    height: var(--target);
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: #fff;
  }

  button {
    display: grid;
    place-content: center;
    width: max(2.3rem, 28px);
    font-size: 0.85rem;
  }

  button:disabled {
    opacity: 0.3;
  }

  input {
    width: 2.3rem;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 700;
    text-align: center;
  }

  input::-webkit-inner-spin-button {
    appearance: none;
  }
</style>
