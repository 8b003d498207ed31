<script lang="ts">
  import type { CitizensStory } from '../../../engine/citizens/story';
  import type { LifeAccount } from '../../../engine/simulation/life-account';
  import Account from './Account.svelte';

  let { story, account }: { story: CitizensStory; account?: LifeAccount } = $props();
</script>

<Account {account} scenario={story.scenario} />
