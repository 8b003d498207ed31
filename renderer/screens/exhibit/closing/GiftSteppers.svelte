<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import {
    budgetLeft,
    GIFTS,
    giftsIn,
    type Gift,
    type Gifts,
  } from '../../../../engine/citizens/gifts';
  import type { Scenario } from '../../../../engine/citizens/scenario';
  import { t } from '../../../base/messages';
  import Button from '../../../ui/widgets/Button.svelte';
  import Spoken from '../../../ui/widgets/Spoken.svelte';
  import { changedLife, giftLabels, stepped } from './changed';

  interface Props {
    base: Scenario;
    gifts: Gifts;
    /** `last` if the button that was pressed is about to be disabled, and would drop the focus. */
    onchange: (gifts: Gifts, last: boolean) => void;
  }

  let { base, gifts, onchange }: Props = $props();

  const changed = $derived(changedLife(base, gifts));
  const purse = $derived(
    t('change.gifts', { left: Math.floor(budgetLeft(base, changed) / base.rounds) }),
  );

  function take(gift: Gift, steps: number): void {
    const wanted = stepped(base, gifts, gift, steps);
    if (wanted) onchange(wanted, !stepped(base, wanted, gift, steps));
  }
</script>

<ul data-rapid>
  {#each GIFTS as gift (gift)}
    {const label = $derived(giftLabels()[gift])}
    <li class={['card', { filled: gifts[gift] > 0 }]}>
      <div>
        <h2>{label}</h2>
        <p class="quiet">{t(`change.${gift}`)}</p>
      </div>
      <Button
        iconOnly
        icon={Minus}
        label={t('less', { label })}
        disabled={!stepped(base, gifts, gift, -1)}
        onclick={() => take(gift, -1)}
      />
      <output aria-label={label} aria-live="off">{giftsIn(changed)[gift]}</output>
      <Button
        iconOnly
        icon={Plus}
        label={t('more', { label })}
        disabled={!stepped(base, gifts, gift, 1)}
        onclick={() => take(gift, 1)}
      />
    </li>
  {/each}
</ul>
<p class="purse">{purse}</p>
<Spoken
  afterwards
  sentences={[...GIFTS.map((gift) => `${giftLabels()[gift]}: ${giftsIn(changed)[gift]}`), purse]}
/>

<style>
  ul {
    display: grid;
    gap: min(0.7rem, 1cqh);
  }

  li {
    --target: max(44px, min(3.6rem, 6cqh));
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto auto;
    align-items: center;
    gap: 0.2rem;
    padding: clamp(0.4rem, 5cqh - 1.8rem, 1rem) 0.8rem;
    transition: background 0.3s;
  }

  .filled {
    border-color: var(--xin);
    background: var(--xin-wash);
  }

  h2 {
    font-size: clamp(1rem, 2.2cqmin + 0.3cqw, 1.5rem);
  }

  .quiet {
    line-height: 1.2;
  }

  output {
    min-width: 1.4em;
    font: 600 clamp(1.6rem, 4.6cqmin, 2.6rem) / 1 var(--serif);
    text-align: center;
  }

  .filled output {
    color: var(--xin);
  }

  .purse {
    font-weight: 650;
  }
</style>
