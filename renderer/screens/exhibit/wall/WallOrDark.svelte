<!-- While the exhibit rests the wall is black, and nothing on it runs. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { call, listen } from '../../../base/api';
  import { loadLibrary } from '../../../base/library.svelte';
  import { loadSettings } from '../../../base/settings.svelte';
  import Wall from './Wall.svelte';

  let resting = $state<boolean>();

  $effect(() => listen('resting', (news) => (resting = news)));
  $effect(() => listen('settings', () => void loadLibrary().then(loadSettings)));

  onMount(async () => {
    const present = await call('upkeep.resting');
    resting ??= present;
  });
</script>

{#if resting === false}<Wall />{:else}<div></div>{/if}

<style>
  div {
    height: 100%;
    background: #000;
    cursor: none;
  }
</style>
