<script lang="ts">
  import { pairNews } from '../base/pair.svelte';
  import { currentRoute } from '../base/router.svelte';
  import { wearSettings } from '../shell/display';
  import Notices from '../shell/Notices.svelte';
  import Cover from './Cover.svelte';
  import Inside from './Inside.svelte';
  import Join from './Join.svelte';
  import PairBar from './PairBar.svelte';
  import { presence } from './presence.svelte';
  import Reconnecting from './Reconnecting.svelte';
  import Timer from './Timer.svelte';

  const pair = $derived(presence.stage === 'in' ? pairNews().pair : null);
  /** A hold before the questions leaves a team to see how its game ended. */
  const atItsEnding = $derived(
    presence.waiting === 'held' &&
      presence.hold === 'work' &&
      ['play', 'choices'].includes(currentRoute().screen),
  );

  $effect.pre(wearSettings);
</script>

{#if pair || presence.timerEnd !== null}
  <div class="bar">
    {#if pair}<PairBar {pair} />{/if}
    {#if presence.timerEnd !== null}<span><Timer end={presence.timerEnd} /></span>{/if}
  </div>
{/if}
<div class="screen">
  {#if presence.stage === 'in'}<Inside />{:else if presence.stage !== 'returning'}<Join />{/if}
</div>
{#if presence.stage === 'in' && presence.waiting && !atItsEnding}<Cover
    why={presence.waiting}
  />{:else}<Reconnecting />{/if}
<Notices />

<style>
  .bar {
    display: flex;
    justify-content: center;
    align-items: center;
    height: 1.75rem;
    background: var(--ink);
  }

  .bar > span {
    padding-inline: 0.6rem;
    color: var(--card);
  }

  .screen {
    height: var(--height);
    container: screen / size;
  }

  .bar + .screen {
    --height: calc(100dvh - 1.75rem);
  }
</style>
