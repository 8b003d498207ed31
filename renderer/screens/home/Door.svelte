<!-- A large button that says what lies behind it. Its name is the title alone. -->
<script lang="ts">
  import type { Component } from 'svelte';

  interface Props {
    icon: Component;
    title: string;
    about: string;
    /** The one to press first. */
    gold?: boolean;
    onclick: () => void;
  }

  let { icon: Icon, title, about, gold = false, onclick }: Props = $props();
  const id = $props.id();
</script>

<button class={['card', { gold }]} aria-label={title} aria-describedby={id} {onclick}>
  <Icon />
  <span>
    <strong>{title}</strong>
    <span {id}>{about}</span>
  </span>
</button>

<style>
  button {
    display: flex;
    flex-direction: var(--door-direction, row);
    align-items: center;
    justify-content: var(--door-align, start);
    gap: 0.5rem 1.1rem;
    padding: 0.7rem 1.3rem;
    border-color: var(--edge);
    text-align: var(--door-align, start);
    text-wrap: pretty;
  }

  button:hover {
    background: var(--wash);
  }

  button > :global(svg) {
    font-size: var(--door-icon, 1.9rem);
    stroke-width: 1.3;
  }

  .gold {
    justify-content: center;
    border-color: var(--ink);
    background: var(--gold);
  }

  strong {
    display: block;
    font: 560 1.6rem / 1.3 var(--serif);
  }
</style>
