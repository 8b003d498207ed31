<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    hint?: string;
    error?: string;
    /** The input, select or textarea, which takes its look from here. */
    children: Snippet;
  }

  let { label, hint, error, children }: Props = $props();
</script>

<div class="field">
  <label>
    <span><bdi>{label}</bdi></span>
    {@render children()}
  </label>
  {#if error}
    <p class="error" role="alert">{error}</p>
  {:else if hint}
    <p class="quiet">{hint}</p>
  {/if}
</div>

<style>
  .field,
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.25rem;
  }

  span {
    font-size: 0.9rem;
    font-weight: 650;
  }

  label :global(:is(input, select, textarea)) {
    width: 100%;
    min-height: var(--target);
    padding: 0.5rem 0.8rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: #fff;
    resize: none;
  }

  label :global(select:dir(rtl)) {
    background-position:
      left 0.82rem center,
      left 1.15rem center;
  }

  label :global(select) {
    padding-inline-end: 2rem;
    appearance: none;
    background:
      linear-gradient(45deg, transparent 50%, var(--ink) 50%) right 1.15rem center / 0.35rem 0.35rem
        no-repeat,
      linear-gradient(-45deg, transparent 50%, var(--ink) 50%) right 0.82rem center / 0.35rem
        0.35rem no-repeat,
      #fff;
    text-overflow: ellipsis;
  }

  .error {
    color: var(--xin);
    font-size: 0.9rem;
    font-weight: 650;
  }

  @media (forced-colors: active) {
    label :global(select) {
      appearance: auto;
    }
  }
</style>
