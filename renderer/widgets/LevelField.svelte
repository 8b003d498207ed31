<script lang="ts">
  import { LEVELS, type Level } from '../../engine/players/levels';
  import { t } from '../messages';
  import Field from './Field.svelte';

  let { label, value = $bindable() }: { label: string; value: Level } = $props();
</script>

<Field {label}>
  <select bind:value>
    {#each LEVELS as level, index (level)}
      <option value={level}>{index + 1} · {t(`level.${level}`)}</option>
    {/each}
  </select>
</Field>
