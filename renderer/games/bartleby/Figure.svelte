<script lang="ts">
  import type { Side } from '../../../engine/chess/pieces';

  let { side }: { side: Side } = $props();
</script>

<!-- A clerk in a tall hat, his eyes closed. Round and coloured, as no chess piece is. -->
<svg class={side} viewBox="0 0 48 48" aria-hidden="true">
  <circle class="disc" cx="24" cy="24" r="22.5" />
  <path class="coat" d="M10.5 42c1.5-5 6-7 13.5-7s12 2 13.5 7a22.5 22.5 0 0 1-27 0Z" />
  <path class="skin" d="m19 34.5 5 8 5-8Z" />
  <path class="skin" d="M16 21h16v6.5c0 5.5-3.5 9-8 9s-8-3.5-8-9Z" />
  <path
    class="coat"
    d="M16.5 5.5h15l-1 12.5H36a1.75 1.75 0 0 1 0 3.5H12A1.75 1.75 0 0 1 12 18h5.5Z"
  />
  <path class="band" d="M17.4 15.7h13.2" />
  <path class="features" d="M18.3 26q1.9 1.9 3.8 0m3.8 0q1.9 1.9 3.8 0m-7.7 6h4" />
</svg>

<style>
  svg {
    --disc: var(--xin);
    --coat: #fffdf6;
    display: block;
    flex: none;
    width: 1em;
    height: 1em;
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 1.1;
  }

  .black {
    --disc: #7fa6c4;
    --coat: var(--ink);
  }

  .disc {
    fill: var(--disc);
    stroke-width: 1.6;
  }

  .coat {
    fill: var(--coat);
  }

  .skin {
    fill: #f1e4cd;
  }

  .band {
    stroke: var(--disc);
    stroke-width: 2.4;
  }

  .features {
    fill: none;
    stroke-linecap: round;
    stroke-width: 1.4;
  }
</style>
