<!-- For a table with no dice of its own. Like real dice they leave no record: only the round's end does. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { allOnes } from '../../../../engine/citizens/rules/dice';
  import { rollDice } from '../../../../engine/core/chance';
  import { t } from '../../../base/messages';
  import { playSound } from '../../../base/sound';
  import { PACE } from '../../../table/staging';
  import Button from '../../../ui/widgets/Button.svelte';
  import Die from '../../../ui/widgets/Die.svelte';

  let { count, covered }: { count: number; covered: boolean } = $props();

  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  let throws = $state(0);
  const values = $derived(throws > 0 ? rollDice(seed, 0, throws, count) : []);
  const ones = $derived(covered ? 'dice.insured' : 'dice.fatal');
  const says = $derived(t(allOnes(values) ? ones : 'dice.safe', { values: values.join(', ') }));

  function roll(): void {
    throws++;
    playSound('dice');
  }
</script>

<div class="card stack">
  <p><strong>{t(covered ? 'referee.diceCovered' : 'referee.dice', { count })}</strong></p>
  <div class="row">
    <Button icon={Dices} label={t('referee.spareDice')} onclick={roll} />
    {#key throws}
      <span class="row dice">
        {#each values as value, index (index)}
          <Die {value} variation={index + throws} tumble={PACE.dice} />
        {/each}
      </span>
    {/key}
    <p role="status">
      {#key throws}<span>{throws > 0 ? says : ''}</span>{/key}
    </p>
  </div>
</div>

<style>
  .card {
    --gap: 0.5rem;
    padding: 0.7rem 1rem;
    border-color: var(--luck);
  }

  .dice {
    padding-inline: 0.4rem;
    font-size: 2.2rem;
  }
</style>
