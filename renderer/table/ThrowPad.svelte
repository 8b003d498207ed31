<!-- People say what their own dice or coins showed, one tap for each. The last tap enters the throw. -->
<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import { COIN_FACES, DIE_FACES, type Roll } from '../../engine/core/events';
  import { t } from '../base/messages';
  import Button from '../ui/widgets/Button.svelte';
  import type { Table } from './table.svelte';

  interface Props {
    table: Table;
    /** What each is thrown for. */
    names: string[];
    coins?: boolean;
    onenter: (rolls: Roll[]) => void;
  }

  let { table, names, coins = false, onenter }: Props = $props();

  const faces = $derived<readonly Roll[]>(
    coins ? COIN_FACES : Array.from({ length: DIE_FACES }, (_, face) => face + 1),
  );
  const inWords = (roll: Roll): string =>
    typeof roll === 'number' ? `${roll}` : t(`face.${roll}`);
  let rolls = $state.raw<Roll[]>([]);

  function add(roll: Roll): void {
    const all = [...rolls, roll];
    rolls = all.length < names.length ? all : [];
    if (all.length === names.length) onenter(all);
  }
</script>

<section class="card stack" aria-label={t('referee.whatFell')}>
  <p aria-live="polite">
    <strong>{names[rolls.length]}</strong>
    {#if names.length > 1}<span class="quiet" dir="ltr">
        {rolls.length + 1}/{names.length}
      </span>{/if}
  </p>
  <div class={['faces', { coins }]} data-rapid>
    {#each faces as face (face)}<Button label={inWords(face)} onclick={() => add(face)} />{/each}
  </div>
  {#if rolls.length > 0}
    <Button
      icon={Delete}
      label={rolls.map(inWords).join(' · ')}
      aria-label={t('referee.correct')}
      onclick={() => (rolls = rolls.slice(0, -1))}
    />
  {:else}
    <Button label={t('referee.appThrows')} onclick={() => table.act({ type: 'chance' })} />
  {/if}
</section>

<style>
  section {
    --gap: 0.4rem;
    padding: 0.6rem;
    border-color: var(--ink);
  }

  p {
    display: flex;
    justify-content: space-between;
    gap: 0.5rem;
  }

  .faces {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.3rem;
  }

  .coins {
    grid-template-columns: repeat(2, 1fr);
  }

  @container screen (orientation: portrait) {
    .faces:not(.coins) {
      grid-template-columns: repeat(6, 1fr);
    }
  }
</style>
