<!-- Sets a picture that is drawn in ems as large as its page has room for. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  type Size = [across: number, down: number];

  interface Props {
    /** In ems, on a wide screen and on a tall one. */
    wide: Size;
    tall?: Size;
    children: Snippet;
  }

  let { wide, tall = wide, children }: Props = $props();

  const em = ([across, down]: Size): string => `min(100cqw / ${across}, 100cqh / ${down})`;
</script>

<div class="room" style:--wide={em(wide)} style:--tall={em(tall)} style:--shape={tall[1] / tall[0]}>
  <div>{@render children()}</div>
</div>

<style>
  .room {
    display: grid;
    flex: 1;
    align-content: center;
    container-type: size;
  }

  .room > div {
    font-size: var(--wide);
  }

  @container screen (orientation: portrait) {
    .room {
      flex: 0 0 calc(var(--shape) * min(100cqw, 52cqh));
    }

    .room > div {
      font-size: var(--tall);
    }
  }
</style>
