<script lang="ts">
  import type { CitizensFrame, CitizensStory } from '../../../engine/citizens/story';
  import LedgerTable from './LedgerTable.svelte';

  let { story, frame }: { story: CitizensStory; frame: CitizensFrame } = $props();
  const { round } = $derived(frame);
</script>

<LedgerTable scenario={story.scenario} ledger={story.rounds[round - 1].ledger} {round} />
