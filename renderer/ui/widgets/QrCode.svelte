<!-- A QR code, as wide as its container. `label` says where it leads, for those who cannot see it. -->
<script lang="ts">
  import { encode } from 'uqr';

  const { text, label }: { text: string; label: string } = $props();

  // Scanners need four clear modules around the code.
  const code = $derived(encode(text, { ecc: 'M', border: 4 }));
  const outline = $derived(
    code.data
      .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
      .join(''),
  );
</script>

<!-- Black on white in every theme, since some cameras cannot read a code in negative. -->
<svg
  viewBox="0 0 {code.size} {code.size}"
  role="img"
  aria-label={label}
  shape-rendering="crispEdges"
>
  <rect width={code.size} height={code.size} fill="#fff" />
  <path d={outline} fill="#000" />
</svg>

<style>
  svg {
    display: block;
    inline-size: 100%;
    forced-color-adjust: none;
  }
</style>
