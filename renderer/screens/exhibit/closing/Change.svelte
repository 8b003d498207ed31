<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import {
    budgetLeft,
    GIFTS,
    giftsIn,
    stepOf,
    BUDGET_STEPS,
    type Gift,
    type Gifts,
  } from '../../../../engine/citizens/gifts';
  import { questionOf } from '../../../../engine/simulation/odds';
  import { t } from '../../../base/messages';
  import { noteVisit } from '../../../base/visit';
  import BirthBoard from '../../../games/citizens/BirthBoard.svelte';
  import Piece from '../../../ui/board/Piece.svelte';
  import { fetchFilms } from '../../../ui/hundred/films';
  import Button from '../../../ui/widgets/Button.svelte';
  import { changedLife, giftLabels } from './changed';
  import Frame from './Frame.svelte';
  import type { PageProps } from './page';

  let { story, players, findings, note, next, back }: PageProps = $props();

  let frame: Frame;
  const { gifts } = $derived(findings);
  const base = $derived(story.scenario);
  const changed = $derived(changedLife(base, gifts));
  const left = $derived(budgetLeft(base, changed));
  const purse = $derived(t('change.left', { left, cost: base.rounds }));
  const given = $derived(GIFTS.some((gift) => gifts[gift] > 0));

  function stepped(gift: Gift, steps: number): Gifts {
    return { ...gifts, [gift]: gifts[gift] + steps * stepOf(base, gift) };
  }

  function allows(gift: Gift, steps: number): boolean {
    const wanted = stepped(gift, steps);
    return wanted[gift] >= 0 && budgetLeft(base, changedLife(base, wanted)) >= 0;
  }

  function take(gift: Gift, steps: number): void {
    note({ gifts: stepped(gift, steps), after: undefined });
    // The button that was pressed is about to be disabled, and would drop the focus.
    if (!allows(gift, steps)) frame.focusNext();
  }

  function play(): void {
    noteVisit({ changed: gifts });
    next?.run();
  }

  // The lives are on their way before they are asked for.
  $effect(() => {
    if (!given) return;
    const question = questionOf(changed, players);
    const stop = new AbortController();
    untrack(() => void fetchFilms(question, stop.signal));
    return () => stop.abort();
  });
</script>

<Frame
  bind:this={frame}
  title={t('change.title')}
  lead={t('change.choose')}
  next={given || !allows('dividend', 1)
    ? next && { ...next, run: play }
    : { label: t('change.suggest'), run: () => take('dividend', 1) }}
  spoken={[...GIFTS.map((gift) => `${giftLabels()[gift]}: ${giftsIn(changed)[gift]}`), purse]}
  {back}
>
  {#snippet picture()}<BirthBoard scenario={changed} />{/snippet}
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
          disabled={!allows(gift, -1)}
          onclick={() => take(gift, -1)}
        />
        <output aria-label={label} aria-live="off">{giftsIn(changed)[gift]}</output>
        <Button
          iconOnly
          icon={Plus}
          label={t('more', { label })}
          disabled={!allows(gift, 1)}
          onclick={() => take(gift, 1)}
        />
      </li>
    {/each}
  </ul>
  <div class="purse">
    {#each { length: BUDGET_STEPS }, index (index)}
      <span class={{ spent: (index + 1) * base.rounds > left }} aria-hidden="true">
        <Piece role="pawn" />{base.rounds}
      </span>
    {/each}
    <p>{purse}</p>
  </div>
</Frame>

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
    display: flex;
    align-items: center;
    gap: 0.4rem;
    font-weight: 650;
  }

  span {
    display: flex;
    flex: none;
    align-items: center;
    padding-block: 0.25rem;
    padding-inline: 0.3rem 0.6rem;
    border: 1px solid var(--luck);
    border-radius: 2rem;
    background: var(--gold);
    font-size: min(1.3rem, 2.3cqmin);
    transition: background 0.3s;
  }

  .spent {
    border-style: dashed;
    background: none;
    text-decoration: line-through;
  }

  .purse p {
    margin-inline-start: 0.3rem;
    line-height: 1.15;
  }
</style>
