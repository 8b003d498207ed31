<script lang="ts">
  let { label, checked = $bindable() }: { label: string; checked: boolean } = $props();
</script>

<label>
  <input type="checkbox" role="switch" bind:checked />
  {label}
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    min-height: var(--target);
    font-weight: 650;
    line-height: 1.2;
    cursor: pointer;
  }

  input {
    flex: none;
    width: 3rem;
    height: 1.8rem;
    margin: 0;
    border: 1px solid var(--edge);
    border-radius: 1rem;
    appearance: none;
    background: radial-gradient(circle, var(--knob, var(--edge)) 0.6rem, transparent 0.64rem) left /
      1.7rem 100% no-repeat var(--card);
    cursor: pointer;
    transition: background-position 0.15s;
  }

  input:checked {
    --knob: var(--card);
    background-color: var(--ink);
    background-position: right;
  }

  @media (forced-colors: active) {
    input {
      --card: Canvas;
      --edge: CanvasText;
      --ink: Highlight;
      forced-color-adjust: none;
    }
  }
</style>
