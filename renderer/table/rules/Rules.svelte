<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../base/messages';
  import Choice from '../../ui/widgets/Choice.svelte';
  import PieceMoves from './PieceMoves.svelte';

  let { name, children }: { name: string; children: Snippet } = $props();
  let newcomer = $state(false);
</script>

<div class="stack">
  <Choice
    label={t('rules.title')}
    hideLabel
    bind:value={newcomer}
    options={[
      { value: false, label: name },
      { value: true, label: t('rules.pieces') },
    ]}
  />
  {#if newcomer}
    <PieceMoves />
  {:else}
    {@render children()}
  {/if}
</div>

<style>
  div {
    --gap: 1.6rem;
  }
</style>
