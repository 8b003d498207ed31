<script lang="ts">
  import { t } from '../../../base/messages';
  import BarTrack from '../../../ui/charts/BarTrack.svelte';
  import { chanceCount } from './wording';

  interface Props {
    label: string;
    /** Undefined while it is being worked out. */
    chance?: number;
    over?: boolean;
    /** Of what happened in the session. */
    played?: boolean;
  }

  let { label, chance, over = false, played = false }: Props = $props();
</script>

<div class={['worth', { played }]} aria-busy={chance === undefined}>
  <span>{label}</span>
  <strong>
    {chance === undefined ? '…' : t('odds.inHundred', { count: chanceCount(chance, over) })}
  </strong>
  <span class="bar">
    <BarTrack share={(chance ?? 0) / 100} colour="var(--{played ? 'ink-soft' : 'xin'})" />
  </span>
</div>

<style>
  .worth {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.1rem 0.8rem;
    padding-block: 0.2rem;
  }

  .bar {
    --bar-height: 0.5rem;
    --bar-ground: var(--line);
    grid-column: 1 / -1;
  }
</style>
