<script lang="ts">
  import type { Options } from '../../engine/bartleby/story';
  import ExampleBoard from '../bartleby/ExampleBoard.svelte';
  import Figure from '../bartleby/Figure.svelte';
  import Key from '../bartleby/Key.svelte';
  import { t } from '../messages';
  import Opening from './Opening.svelte';
  import Rulings from './Rulings.svelte';

  let { options }: { options: Options } = $props();

  const BASICS = ['place', 'influence', 'roll', 'resign', 'win'] as const;
  const RULINGS = [
    'token',
    'turn',
    'rolls',
    'attack',
    'waiver',
    'freeze',
    'gameDraws',
    'strike',
  ] as const;
</script>

<Opening lead={t('rules.bartleby.lead')} points={BASICS.map((rule) => t(`rules.bartleby.${rule}`))}>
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
  <Key options={{ ...options, strikeInPlace: true }} />
</div>
<Rulings rulings={RULINGS.map((ruling) => t(`ruling.${ruling}`))} />

<style>
  section {
    display: flex;
    gap: 1.2rem;
  }

  span {
    font-size: 6rem;
  }
</style>
