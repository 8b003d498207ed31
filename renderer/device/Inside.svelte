<script lang="ts">
  import { listen } from '../base/api';
  import { t } from '../base/messages';
  import { notify } from '../base/notices.svelte';
  import { goHome } from '../base/router.svelte';
  import { shownScreen } from '../shell/loaded.svelte';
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

{#key route}<Screen {...route} />{/key}
