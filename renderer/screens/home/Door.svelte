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

<div class={['card', { gold }]}>
  <Icon />
  <div>
    <button aria-describedby={id} {onclick}>{title}</button>
    <p {id}>{about}</p>
  </div>
</div>

<style>
  .card {
    position: relative;
    display: flex;
    flex-direction: var(--door-direction, row);
    align-items: center;
    justify-content: var(--door-align, start);
    gap: 0.5rem 1.1rem;
    padding: 0.2rem 1.3rem 0.7rem;
    border-color: var(--edge);
    text-align: var(--door-align, start);
    text-wrap: pretty;
  }

  .card:hover {
    background: var(--wash);
  }

  .card > :global(svg) {
    font-size: var(--door-icon, 1.9rem);
    stroke-width: 1.3;
  }

  .gold {
    justify-content: center;
    border-color: var(--ink);
    background: var(--gold);
  }

  button {
    min-width: var(--target);
    min-height: var(--target);
    font: 560 1.6rem / 1.2 var(--serif);
    text-align: inherit;
  }

  /* The whole card takes the press. */
  button::after {
    content: '';
    position: absolute;
    inset: 0;
  }
</style>
