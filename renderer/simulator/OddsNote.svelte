<script lang="ts">
  import { list, t } from '../messages';
  import type { Odds } from './odds.svelte';

  let { odds }: { odds: Odds } = $props();
  const results = $derived(odds.progress?.results ?? []);

  function levelsOf(side: 'xin' | 'entropy'): string {
    return list([
      ...new Set(results.map(({ experiment }) => t(`level.${experiment.levels[side]}`))),
    ]);
  }
</script>

<!-- Says where odds came from, counting only the lives that have been lived so far. -->
<p class="quiet">
  {#if results.length > 0}
    {t('editor.oddsNote', {
      lives: Math.min(...results.map(({ tally }) => tally.lives)),
      xin: levelsOf('xin'),
      entropy: levelsOf('entropy'),
    })}
  {/if}
  <strong>{t('model')}</strong>
</p>
