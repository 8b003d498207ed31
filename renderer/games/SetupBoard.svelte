<script lang="ts">
  import type { Setup } from '../../engine/games/games';
  import { presenterOf } from '../table/presenter';

  let { setup }: { setup: Setup } = $props();
  const { Picture } = $derived(presenterOf(setup));
</script>

<Picture {...setup} />
