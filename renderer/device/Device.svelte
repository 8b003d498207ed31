<script lang="ts">
  import { settings } from '../base/settings.svelte';
  import { wearSettings } from '../shell/display';
  import Notices from '../shell/Notices.svelte';
  import { declareDeviceFaces } from '../ui/styles/fonts';
  import Cover from './Cover.svelte';
  import Inside from './Inside.svelte';
  import Join from './Join.svelte';
  import { presence } from './presence.svelte';
  import Reconnecting from './Reconnecting.svelte';
  import Timer from './Timer.svelte';

  $effect.pre(wearSettings);
  $effect.pre(() => void declareDeviceFaces(settings.language));
</script>

{#if presence.timerEnd !== null}<div class="bar"><Timer end={presence.timerEnd} /></div>{/if}
<div class="screen">
  {#if presence.stage === 'in'}<Inside />{:else if presence.stage !== 'returning'}<Join />{/if}
</div>
{#if presence.stage === 'in' && presence.waiting}<Cover
    why={presence.waiting}
  />{:else}<Reconnecting />{/if}
<Notices />

<style>
  .bar {
    display: grid;
    place-items: center;
    height: 1.75rem;
    background: var(--ink);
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
