<script lang="ts">
  import type { Options } from '../../../engine/bartleby/story';
  import type { BartlebySetup } from '../../../engine/games/bartleby';
  import { t } from '../../base/messages';
  import Choice from '../../ui/widgets/Choice.svelte';

  let { setup = $bindable() }: { setup: BartlebySetup } = $props();
  const { options } = $derived(setup);
  const { step = 'turn', roll = 'all' } = $derived(options);

  function change(changes: Partial<Options>): void {
    setup = { ...setup, options: { ...options, ...changes } };
  }
</script>

<div class="throws">
  <Choice
    label={t('bartleby.chance')}
    bind:value={() => options.chance, (chance) => change({ chance })}
    options={[
      { value: 'die', label: t('bartleby.die') },
      { value: 'coin', label: t('bartleby.coin') },
    ]}
  />
  <Choice
    label={t('bartleby.roll')}
    bind:value={() => roll, (roll) => change({ roll })}
    options={[
      { value: 'all' as const, label: t('bartleby.roll.all') },
      { value: 'touched' as const, label: t('bartleby.roll.touched') },
    ]}
  />
  {#if roll === 'touched'}<p class="quiet">{t('rules.bartleby.touched')}</p>{/if}
</div>
<Choice
  label={t('bartleby.step')}
  bind:value={() => step, (step) => change({ step })}
  options={[
    { value: 'free' as const, label: t('bartleby.step.free') },
    { value: 'turn' as const, label: t('bartleby.step.turn') },
  ]}
/>
<div>
  <Choice
    label={t('bartleby.attack')}
    bind:value={() => options.strikeInPlace, (strikeInPlace) => change({ strikeInPlace })}
    options={[
      { value: false, label: t('bartleby.guardInPlace') },
      { value: true, label: t('bartleby.strikeInPlace') },
    ]}
  />
  <p class="quiet">{t(options.strikeInPlace ? 'bartleby.key.strike' : 'bartleby.guardNote')}</p>
</div>

<style>
  .throws {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1rem;
  }

  .throws > :global(*) {
    flex: auto;
  }

  .throws > p {
    flex-basis: 100%;
  }
</style>
