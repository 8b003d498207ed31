<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    options: { value: Value; label: string; lang?: string }[];
    value: Value;
    hideLabel?: boolean;
    /** For options that need more than a label. */
    card?: Snippet<[{ value: Value; label: string }]>;
  }

  let { label, options, value = $bindable(), hideLabel = false, card }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class={{ unseen: hideLabel }}>{label}</legend>
  <div class={{ cards: card }}>
    {#each options as option (option.value)}
      <label lang={option.lang}>
        <input
          type="radio"
          {name}
          checked={value === option.value}
          onchange={() => (value = option.value)}
        />
        {#if card}{@render card(option)}{:else}{option.label}{/if}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 0.25rem;
    padding: 0;
    font-size: 0.9rem;
    font-weight: 650;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: var(--target);
    padding: 0.2rem 0.9rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--card);
    font-weight: 650;
    line-height: 1.15;
    text-align: center;
  }

  .cards {
    gap: 0.6rem;
  }

  .cards label {
    flex-basis: 13rem;
    place-content: start stretch;
    justify-items: start;
    gap: 0.3rem;
    padding: min(1.3rem, 2.5cqmin);
    font-size: clamp(1rem, 2.1cqmin, 1.1rem);
    font-weight: inherit;
    line-height: inherit;
    text-align: start;
  }

  label:has(:checked) {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--card);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  @media (forced-colors: active) {
    label:has(:checked) {
      background: Highlight;
      color: HighlightText;
      forced-color-adjust: none;
    }
  }
</style>
