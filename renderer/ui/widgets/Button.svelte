<script lang="ts">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    label: string;
    icon?: Component;
    /** A `tile` has its label under its icon, for a row of tools. */
    kind?: 'primary' | 'plain' | 'quiet' | 'tile';
    iconOnly?: boolean;
  }

  let { label, icon: Icon, kind = 'plain', iconOnly = false, ...rest }: Props = $props();
</script>

<button
  type="button"
  class={[kind, { 'icon-only': iconOnly }]}
  title={iconOnly ? label : undefined}
  {...rest}
>
  {#if Icon}<Icon />{/if}
  <span class={{ unseen: iconOnly }}>{label}</span>
</button>

<style>
  button {
    position: relative;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0.3rem 1.1rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--card);
    font-weight: 650;
    line-height: 1.15;
    transition: background 0.12s;
  }

  button:hover:enabled {
    background: var(--wash);
  }

  /* A press never moves a button, which could take it from under the finger. */
  button:active:enabled {
    box-shadow: inset 0 0 0 0.15rem var(--edge);
  }

  button:disabled {
    opacity: 0.4;
    cursor: default;
  }

  .primary {
    padding-inline: 1.6rem;
    border-color: transparent;
    background: var(--ink);
    color: var(--card);
    font-size: 1.1rem;
  }

  /* Slight, since a finger leaves its hover on whatever comes next. */
  .primary:hover:enabled {
    background: color-mix(in srgb, var(--ink) 85%, var(--card));
  }

  .quiet {
    border-color: transparent;
    background: none;
    color: inherit;
    font-size: 1rem;
  }

  .tile {
    flex-direction: column;
    gap: 0.2rem;
    min-height: 3.4rem;
    padding: 0.3rem 0.2rem;
    border-color: var(--line);
    font-size: 0.82rem;
  }

  .tile :global(svg) {
    font-size: 1.05rem;
  }

  .icon-only {
    flex: none;
    padding: 0;
  }

  button[aria-pressed='true'] :global(svg) {
    fill: var(--gold);
  }

  /* A tool in hand changes what a press does, so it must not be overlooked. */
  button[data-tool][aria-pressed='true'] {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--card);
  }
</style>
