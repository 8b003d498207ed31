<script lang="ts">
  import { listen } from '../base/api';
  import { t } from '../base/messages';
  import { notify } from '../base/notices.svelte';
  import { pairNews } from '../base/pair.svelte';
  import { goHome } from '../base/router.svelte';
  import { shownScreen } from '../shell/loaded.svelte';
  import Friend from './Friend.svelte';
  import { SCREENS } from './screens';

  const shown = shownScreen(SCREENS);
  const { route, Screen } = $derived(shown);

  $effect(() =>
    listen('erased', ({ dismissed }) => {
      if (!dismissed) return;
      goHome();
      notify({ text: t('team.erased'), failed: true });
    }),
  );
</script>

{#if pairNews().friends && route.screen === 'student'}
  <Friend />
{:else}
  {#key route}<Screen {...route} />{/key}
{/if}
