<script lang="ts">
  import { call } from '../app/api';
  import { orGoHome } from '../app/router.svelte';
  import { Replay, type Source } from './replay.svelte';
  import ReviewTable from './ReviewTable.svelte';

  let { source }: { source: Source } = $props();
</script>

{#await orGoHome(call('review.open', source)) then recording}
  <ReviewTable replay={new Replay(recording)} {source} />
{/await}
