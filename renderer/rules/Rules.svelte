<script lang="ts">
  import type { Setup } from '../../engine/games';
  import { t } from '../messages';
  import Choice from '../widgets/Choice.svelte';
  import BartlebyRules from './BartlebyRules.svelte';
  import CitizensRules from './CitizensRules.svelte';
  import PieceMoves from './PieceMoves.svelte';

  let { setup }: { setup: Setup } = $props();
  let newcomer = $state(false);
</script>

<div class="stack">
  <Choice
    label={t('rules.title')}
    hideLabel
    bind:value={newcomer}
    options={[
      { value: false, label: t(`game.${setup.game}`) },
      { value: true, label: t('rules.pieces') },
    ]}
  />
  {#if newcomer}
    <PieceMoves />
  {:else if setup.game === 'bartleby'}
    <BartlebyRules options={setup.options} />
  {:else}
    <CitizensRules scenario={setup.scenario} />
  {/if}
</div>

<style>
  div {
    --gap: 1.6rem;
  }
</style>
