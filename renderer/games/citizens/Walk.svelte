<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Dices from '@lucide/svelte/icons/dices';
  import Hand from '@lucide/svelte/icons/hand';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Sprout from '@lucide/svelte/icons/sprout';
  import { walkOf, type Figures } from '../../../engine/simulation/life-account';
  import { signed, t } from '../../base/messages';
  import Dots from '../../ui/odds/Dots.svelte';

  interface Props {
    /** Without them, the picture waits empty. */
    figures: Figures | undefined;
    /** What the four stops are called, and the three steps between them. */
    stops: string[];
    steps: string[];
    /** One life that is over ends as itself, and not as a hundred. */
    ending?: 'won' | 'lost';
    /** It has a screen to itself, and runs down one that is upright. */
    alone?: boolean;
  }

  let { figures, stops, steps, ending, alone = false }: Props = $props();

  const CAUSES = [
    { Icon: Sprout, colour: 'var(--entropy)' },
    { Icon: Hand, colour: 'var(--xin)' },
    { Icon: Dices, colour: 'var(--luck)' },
  ];

  const walk = $derived(figures && walkOf(figures));

  function figureAt(index: number): string {
    if (!walk || !figures) return '…';
    const count = walk.stops[index];
    const moved = walk.steps[1] === 0 ? figures.birth : count;
    const exact = [figures.even, figures.birth, moved, figures.now][index];
    if (count === 100 && exact < 100) return '> 99';
    return count === 0 && exact > 0 ? '< 1' : String(count);
  }

  function changeAt(index: number): string {
    return walk ? signed(walk.steps[index], index === 1 && !!figures?.movesByHand) : '…';
  }
</script>

<figure class={{ alone }} aria-busy={!walk}>
  <ol aria-label={t('account.picture')}>
    {#each stops as stop, index (index)}
      {const cause = $derived(CAUSES[index - 1])}
      {#if cause}
        <li class="step" style:color={cause.colour}>
          <cause.Icon />
          <span>{steps[index - 1]}</span>
          <i></i>
          <strong>{changeAt(index - 1)}</strong>
        </li>
      {/if}
      <li class="stop" style:--change={cause?.colour}>
        {#if index === 3 && ending}
          <div class={['life', ending]}>
            {#if ending === 'won'}<Crown />{:else}<Hourglass />{/if}
          </div>
          <p><strong>{t(`account.${ending}`)}</strong></p>
        {:else}
          <Dots count={walk?.stops[index] ?? 0} before={walk?.stops[index - 1]} />
          <p>
            {#if walk && (walk.stops[index] < 0 || walk.stops[index] > 100)}
              <strong>{walk.stops[index] < 0 ? '↓' : '↑'}</strong>
              <small>{t('account.offScale')}</small>
            {:else}
              <strong>{figureAt(index)}</strong> <small>{t('account.ofHundred')}</small>
            {/if}
          </p>
        {/if}
        <span>{stop}</span>
      </li>
    {/each}
  </ol>
</figure>

<style>
  figure {
    --colour: var(--ink);
    width: 100%;
    max-width: var(--walk, 54rem);
    margin-inline: auto;
    container-type: inline-size;
    break-inside: avoid;
  }

  /* Everything is sized by the picture's width, so one drawing serves a card and a wall. */
  ol {
    display: grid;
    grid-template-columns: repeat(3, 15cqw 11.6cqw) 15cqw;
    justify-content: center;
    font-size: clamp(0.7rem, 2.2cqw, 1.1rem);
    line-height: 1.15;
    text-align: center;
  }

  .stop p {
    margin: 0.3em -2.5cqw 0.1em;
  }

  .stop strong {
    font: 600 4.8cqw / 1.1 var(--serif);
  }

  .life + p strong {
    font-size: 4cqw;
    white-space: nowrap;
  }

  small {
    color: var(--ink-soft);
    font-size: 0.9em;
    white-space: nowrap;
  }

  .stop span {
    display: block;
    margin-inline: -2.5cqw;
    text-wrap: balance;
  }

  .step {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto 5.8cqw / minmax(0, 1fr);
    place-items: end center;
    height: 15cqw;
    font-weight: 650;
  }

  .step span {
    font-size: min(1em, 2.1cqw);
  }

  .step > :global(.lucide) {
    font-size: 2.7cqw;
  }

  .step strong {
    align-self: start;
    font: 600 3.7cqw / 1.1 var(--serif);
  }

  i {
    width: 9cqw;
    height: 1.6cqw;
    margin: 0.2cqw 0;
    background: currentColor;
    scale: var(--forward) 1;
    clip-path: polygon(0 42%, 84% 42%, 84% 0, 100% 50%, 84% 100%, 84% 58%, 0 58%);
  }

  .life {
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    border: 0.3cqw solid var(--luck);
    border-radius: 50%;
    color: var(--luck);
    font-size: 5.5cqw;
  }

  .life > :global(.lucide) {
    stroke-width: 1.3;
  }

  .won {
    background: var(--gold);
    color: var(--ink);
  }

  @container screen (orientation: portrait) {
    .alone {
      ol {
        grid-template-columns: 92cqw;
        font-size: 3.8cqw;
        text-align: start;
      }

      .stop {
        display: grid;
        grid-template: 1fr 1fr / 24cqw 1fr;
        column-gap: 6cqw;
      }

      .stop > :global(:first-child) {
        grid-row: span 2;
      }

      .stop :is(p, span) {
        margin: 0;
      }

      .stop p {
        align-self: end;
      }

      .stop p strong,
      .life {
        font-size: 9cqw;
      }

      .step {
        display: flex;
        align-items: center;
        gap: 2cqw;
        height: 12cqw;
      }

      .step > :global(.lucide),
      .step strong {
        align-self: center;
        font-size: 6cqw;
      }

      .step span {
        font-size: 1.1em;
      }

      i {
        flex: none;
        order: -1;
        margin-inline: 7.5cqw 11.5cqw;
        scale: 1;
        rotate: 90deg;
      }
    }
  }
</style>
