<script lang="ts" generics="Value">
  import Check from '@lucide/svelte/icons/check';

  interface Props {
    label: string;
    options: { value: Value; label: string }[];
    /** At least one stays chosen. */
    values: Value[];
    most?: number;
  }

  let { label, options, values = $bindable(), most = Infinity }: Props = $props();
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
        <span><Check /></span>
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
    padding: 0.2rem 0.9rem 0.2rem 0.7rem;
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

  label:has(:disabled:not(:checked)) {
    opacity: 0.45;
  }
</style>
