<script lang="ts">
  import type { Options } from '../../../engine/bartleby/story';
  import { t } from '../../base/messages';
  import Opening from '../../table/rules/Opening.svelte';
  import Rulings from '../../table/rules/Rulings.svelte';
  import ExampleBoard from './ExampleBoard.svelte';
  import Figure from './Figure.svelte';
  import Key from './Key.svelte';

  let { options }: { options: Options } = $props();

  const BASICS = ['place', 'influence', 'roll', 'resign', 'win'] as const;
  const RULINGS = ['token', 'turn', 'rolls', 'attack', 'waiver', 'freeze', 'gameDraws'] as const;
</script>

<Opening
  lead={t('rules.bartleby.lead')}
  points={BASICS.map((rule) =>
    t(`rules.bartleby.${rule === 'roll' && options.roll === 'touched' ? 'touched' : rule}`),
  )}
>
  <ExampleBoard rolled />
</Opening>
<div class="columns">
  <section class="card">
    <span><Figure side="black" /></span>
    <div class="stack">
      <h2><em>{t('bartleby.preferNot')}</em></h2>
      <p>{t('rules.bartleby.story')}</p>
      <p class="quiet">{t('about.bartleby')}</p>
    </div>
  </section>
  <Key {options} />
</div>
<Rulings
  rulings={[...RULINGS, ...(options.strikeInPlace ? ['strike' as const] : [])].map((ruling) =>
    t(`ruling.${ruling === 'turn' && options.step === 'free' ? 'freeStep' : ruling}`),
  )}
/>

<style>
  section {
    display: flex;
    gap: 1.2rem;
  }

  span {
    font-size: 6rem;
  }
</style>
