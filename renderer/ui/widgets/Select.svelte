<script lang="ts" generics="Value">
  import Field from './Field.svelte';

  interface Props {
    label: string;
    options: { value: Value; label: string }[];
    value: Value;
  }

  let { label, options, value = $bindable() }: Props = $props();
</script>

<Field {label}>
  <select bind:value>
    {#each options as option (option.value)}<option value={option.value}>
        {option.label}
      </option>{/each}
  </select>
</Field>
