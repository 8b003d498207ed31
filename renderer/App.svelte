<script lang="ts">
  import Notices from './app/Notices.svelte';
  import { currentRoute } from './app/router.svelte';
  import { loadScreen } from './app/screens';
  import { stillness } from './app/settings.svelte';
  import RecoveryNotice from './history/RecoveryNotice.svelte';

  const route = $derived(currentRoute());

  $effect(() => {
    document.documentElement.dataset.motion = stillness() ? 'reduced' : 'full';
  });
</script>

{#key route}
  {#await loadScreen(route) then Screen}<Screen {...route} />{/await}
{/key}
<Notices />
<RecoveryNotice />
