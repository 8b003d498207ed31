<script lang="ts">
  import Gifts from '../../../games/citizens/Gifts.svelte';
  import type { BesideProps } from './scene';

  let { story }: BesideProps = $props();
</script>

<div><Gifts scenario={story.scenario} ledger={story.rounds[0].ledger} /></div>

<style>
  div {
    font-size: min(3.8cqw, 7cqh);
  }
</style>
