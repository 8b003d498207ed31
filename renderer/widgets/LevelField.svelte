<script lang="ts">
  import { LEVELS, type Level } from '../../engine/players/levels';
  import { t } from '../messages';
  import Select from './Select.svelte';

  let { label, value = $bindable() }: { label: string; value: Level } = $props();
</script>

<Select
  {label}
  bind:value
  options={LEVELS.map((level, index) => ({
    value: level,
    label: `${index + 1} · ${t(`level.${level}`)}`,
  }))}
/>
