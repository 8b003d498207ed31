<script lang="ts">
  /** `share` is from 0 to 1. */
  let { label, share }: { label: string; share: number } = $props();
</script>

<!-- In steps, with no transition: a bar that is always moving has the page painted sixty times a second. -->
<progress aria-label={label} value={Math.floor(share * 100) / 100}></progress>

<style>
  progress {
    width: 100%;
    height: 0.5rem;
    max-height: 0.5rem;
    overflow: hidden;
    border-radius: 1rem;
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: var(--line);
  }

  progress::-webkit-progress-value {
    background: var(--xin);
  }

  @media (forced-colors: active) {
    progress {
      --line: GrayText;
      --xin: Highlight;
      forced-color-adjust: none;
    }
  }
</style>
