<script lang="ts">
  import type { CitizensStory } from '../../../engine/citizens/story';
  import type { SessionHead } from '../../../engine/games/session';
  import { t } from '../../base/messages';
  import { whoLived } from './account-wording';
  import AccountOf from './AccountOf.svelte';

  let { story, head }: { story: CitizensStory; head: SessionHead } = $props();
</script>

<AccountOf source={{ id: head.id }} scenario={story.scenario} who={whoLived(head.players)} />
<p class="quiet">{t('model')}</p>
