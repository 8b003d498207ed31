<script lang="ts" generics="Value">
  import Check from '@lucide/svelte/icons/check';

  interface Props {
    label: string;
    options: { value: Value; label: string }[];
    /** At least one stays chosen. */
    values: Value[];
    most?: number;
    /** Where the order of choosing matters, each tick is its place in that order. */
    numbered?: boolean;
  }

  let { label, options, values = $bindable(), most = Infinity, numbered = false }: Props = $props();
  const id = $props.id();

  function toggle(value: Value): void {
    values = values.includes(value) ? values.filter((each) => each !== value) : [...values, value];
  }
</script>

<div role="group" aria-labelledby={id}>
  <p {id}>{label}</p>
  <div class="options">
    {#each options as option (option.value)}
      {const checked = $derived(values.includes(option.value))}
      <label>
        <input
          type="checkbox"
          {checked}
          disabled={checked ? values.length === 1 : values.length >= most}
          onchange={() => toggle(option.value)}
        />
        <span data-place={numbered && checked ? values.indexOf(option.value) + 1 : undefined}>
          <Check />
        </span>
        {option.label}
      </label>
    {/each}
  </div>
</div>

<style>
  p {
    margin-bottom: 0.25rem;
    font-size: 0.9rem;
    font-weight: 650;
  }

  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }

  label {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: var(--target);
    padding-block: 0.2rem;
    padding-inline: 0.7rem 0.9rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--card);
    font-weight: 650;
    overflow-wrap: anywhere;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    appearance: none;
    cursor: pointer;
  }

  span {
    display: grid;
    border: 1px solid var(--edge);
    border-radius: 0.2rem;
    color: transparent;
  }

  :checked + span {
    background: var(--ink);
    color: var(--card);
  }

  [data-place] {
    place-items: center;
  }

  [data-place] > :global(svg) {
    grid-area: 1 / 1;
    visibility: hidden;
  }

  [data-place]::after {
    grid-area: 1 / 1;
    font-size: 0.8em;
    line-height: 1;
    content: attr(data-place) / '';
  }

  label:has(:disabled:not(:checked)) {
    opacity: 0.45;
  }

  @media (forced-colors: active) {
    span {
      border-color: CanvasText;
      forced-color-adjust: none;
    }

    :checked + span {
      background: Highlight;
      color: HighlightText;
    }
  }
</style>
