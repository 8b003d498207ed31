<script lang="ts">
  /** `low` puts it across the lower half, when what it tells of is in the upper. */
  let { sentences, low }: { sentences: string[]; low: boolean } = $props();
</script>

<!-- Announced across the board for a moment; the side panel keeps the words for the rest of the turn. -->
<div role="alert">
  {#if sentences.length > 0}<p style:top={low ? '75%' : '25%'}>{sentences.join(' ')}</p>{/if}
</div>

<style>
  p {
    position: absolute;
    right: 0;
    left: 0;
    z-index: 12;
    padding: 2.5cqw 6cqw;
    background: #211c18f0;
    color: var(--card);
    font: 3.1cqw / 1.3 var(--serif);
    text-align: center;
    text-wrap: balance;
    opacity: 0;
    pointer-events: none;
    translate: 0 -50%;
    animation: announce 4s;
  }

  @keyframes announce {
    6%,
    88% {
      opacity: 1;
    }
  }
</style>
