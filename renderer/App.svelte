<script lang="ts">
  import Notices from './app/Notices.svelte';
  import { currentRoute } from './app/router.svelte';
  import { screenOf } from './app/screens';
  import { mode, settings, stillness } from './app/settings.svelte';
  import Warden from './exhibit/Warden.svelte';
  import RecoveryNotice from './history/RecoveryNotice.svelte';

  const route = $derived(currentRoute());
  const Screen = $derived(screenOf(route));

  $effect.pre(() => {
    const root = document.documentElement;
    root.lang = settings.language;
    root.classList.toggle('still-motion', stillness());
    root.classList.toggle('high-contrast', settings.highContrast);
    root.classList.toggle('large-text', settings.largeText);
    root.classList.toggle('low-reach', settings.lowReach);
    root.classList.toggle('exhibit', mode.exhibit);
  });

  const refuse = (event: Event): void => event.preventDefault();
</script>

<!-- A dropped file must never be opened in place of the app. -->
<svelte:window ondragover={refuse} ondrop={refuse} />

{#key route}
  <Screen {...route} />
{/key}
<Notices />
{#if mode.exhibit}<Warden />{/if}
{#if !mode.exhibit || route.screen === 'staff'}<RecoveryNotice />{/if}
