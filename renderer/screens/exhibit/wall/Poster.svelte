<!-- The wall of an exhibit that offers no lives: the game that it does offer. -->
<script lang="ts">
  import type { Setup } from '../../../../engine/games/games';
  import { settings } from '../../../base/settings.svelte';
  import SetupBoard from '../../../games/SetupBoard.svelte';
  import { presenterOf } from '../../../table/presenter';

  let { setup }: { setup: Setup } = $props();

  const poster = $derived(presenterOf(setup).poster());
  const { exhibit, language } = $derived(settings);
</script>

<section>
  <div><SetupBoard {setup} /></div>
  <div class="words">
    <h1 class="clamped">{exhibit.title[language] || poster.title}</h1>
    <p class="clamped">{exhibit.introduction[language] || poster.introduction}</p>
  </div>
</section>

<style>
  h1,
  p {
    --lines: 5;
  }

  p {
    font: 400 min(4.5cqh, 3cqw) / 1.25 var(--serif);
  }
</style>
