<script lang="ts">
  import Notices from './app/Notices.svelte';
  import { currentRoute } from './app/router.svelte';
  import { stillness } from './app/settings.svelte';
  import History from './history/History.svelte';
  import RecoveryNotice from './history/RecoveryNotice.svelte';
  import About from './home/About.svelte';
  import Home from './home/Home.svelte';
  import NewSession from './home/NewSession.svelte';
  import Play from './play/Play.svelte';
  import Compare from './review/Compare.svelte';
  import Review from './review/Review.svelte';
  import HowToPlay from './rules/HowToPlay.svelte';
  import Simulator from './simulator/Simulator.svelte';

  const route = $derived(currentRoute());

  $effect(() => {
    document.documentElement.dataset.motion = stillness() ? 'reduced' : 'full';
  });
</script>

{#key route}
  {#if route.screen === 'new'}
    <NewSession game={route.game} />
  {:else if route.screen === 'play'}
    <Play id={route.id} />
  {:else if route.screen === 'rules'}
    <HowToPlay game={route.game} />
  {:else if route.screen === 'simulator'}
    <Simulator />
  {:else if route.screen === 'history'}
    <History />
  {:else if route.screen === 'review'}
    <Review source={route.source} />
  {:else if route.screen === 'compare'}
    <Compare ids={route.ids} />
  {:else if route.screen === 'about'}
    <About />
  {:else}
    <Home />
  {/if}
{/key}
<Notices />
<RecoveryNotice />
