<script lang="ts">
  import { FULL_ARMY, muster, type Army } from '../../../engine/chess/army';
  import { KINDS, type Role } from '../../../engine/chess/pieces';
  import type { TwoStarts } from '../../../engine/simulation/life-account';
  import { t } from '../../base/messages';
  import Piece from '../board/Piece.svelte';
  import Dots from './Dots.svelte';
  import { delayOf, poorAndRich } from './two-starts';
  import { countOf } from './wording';

  interface Props {
    /** Without them, the picture waits empty. */
    starts: TwoStarts | undefined;
    /** What `starts.born` began with, if it may be neither a lone king nor a full army. */
    army?: Army;
    /** A tag for that start, such as "Your start". */
    tag?: string;
    /** Marks one life of that hundred, which ended so. */
    ending?: 'won' | 'lost';
  }

  let { starts, army, tag, ending }: Props = $props();

  /** As many pieces as fit above a hundred. */
  const MOST = 16;

  const own = $derived(starts && Number(starts.bornRich));
  const hundreds = $derived(starts && poorAndRich(starts));

  function piecesOf(side: number): Role[] {
    const held = (side === own && army) || (side ? FULL_ARMY : muster());
    const others = KINDS.flatMap((role) => Array<Role>(Math.min(MOST, held[role])).fill(role));
    return ['king' as const, ...others].slice(0, MOST);
  }

  /** A marked life needs a dot of its own kind, however rare that is. */
  function dotsOf(wins: number, end?: Props['ending']): { count: number; marked?: number } {
    const count = Math.round(wins);
    if (end === 'won') return { count: Math.max(1, count), marked: Math.floor(count / 2) };
    if (end === 'lost') return { count: Math.min(99, count), marked: Math.floor((count + 99) / 2) };
    return { count };
  }
</script>

<!-- The same player, born twice. The poorer start always comes first. -->
<figure class="hundreds" aria-busy={!starts}>
  {#if starts?.easier}<p class="easier">{t('starts.easier')}</p>{/if}
  <ul>
    {#each ['poor', 'rich'] as start, side (start)}
      {const hundred = $derived(hundreds?.[side])}
      <li class={{ own: tag && side === own }}>
        {#if tag && side === own}<span class="tag">{tag}</span>{/if}
        <div class="army">
          {#each piecesOf(side) as role, index (index)}<Piece {role} />{/each}
        </div>
        <b>{t('choices.start', { start })}</b>
        <div class="dots">
          <Dots {...dotsOf(hundred?.wins ?? 0, side === own ? ending : undefined)} />
        </div>
        <p>
          <strong>{hundred ? countOf(hundred.wins / 100) : '…'}</strong>
          {t('starts.win')}
          {#if starts && delayOf(starts)}
            <span>{t('starts.round', { round: hundred?.round ?? 0 })}</span>
          {/if}
        </p>
      </li>
    {/each}
  </ul>
  <figcaption aria-hidden="true">
    <span><i class="won"></i>{t('account.won')}</span>
    <span><i class="lost"></i>{t('account.lost')}</span>
    {#if ending}<span><i class="marked"></i>{t('starts.thisLife')}</span>{/if}
  </figcaption>
</figure>

<style>
  figure {
    flex: none;
    width: 100%;
    max-width: var(--hundreds, 27rem);
    margin-inline: auto;
    container-type: inline-size;
    break-inside: avoid;
  }

  /* Everything is sized by the picture's width, so one drawing serves a card and a wall. */
  ul,
  .easier,
  figcaption {
    font-size: max(0.75rem, 3.4cqw);
    line-height: 1.15;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 3cqw;
    padding-top: 0.7em;
    text-align: center;
  }

  li {
    position: relative;
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 0.25em;
    padding: 0.9em 0.3em 0.35em;
    border: 0.1em solid var(--line);
    border-radius: var(--radius);
  }

  .easier {
    margin-bottom: 0.2em;
    color: var(--ink-soft);
    font-weight: 700;
    letter-spacing: 0.06em;
    text-align: center;
    text-transform: uppercase;
  }

  .own {
    border-color: var(--xin);
  }

  .tag {
    position: absolute;
    top: -0.75em;
    padding: 0.15em 0.7em;
    border-radius: 1em;
    background: var(--xin);
    color: var(--card);
    font-size: 0.9em;
    font-weight: 650;
  }

  .army {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    width: 8.1em;
    height: 2em;
    font-size: 4.2cqw;
  }

  .army > :global(:only-child) {
    font-size: 2em;
  }

  .dots {
    width: 30cqw;
  }

  strong {
    font: 600 1.8em / 1 var(--serif);
  }

  p span {
    display: block;
    font-weight: 650;
  }

  figcaption {
    display: flex;
    justify-content: center;
    gap: 1.4em;
    margin-top: 0.4em;
    color: var(--ink-soft);
  }

  figcaption span {
    display: flex;
    align-items: center;
    gap: 0.35em;
    font-size: 0.9em;
  }

  i {
    width: 0.85em;
    aspect-ratio: 1;
    border: 0.07em solid var(--ink);
    border-radius: 50%;
  }

  .won {
    background: var(--gold);
  }

  .lost {
    width: 0.45em;
    border-color: var(--edge);
    background: var(--edge);
  }

  .marked {
    width: 1.15em;
    border: 0.2em solid var(--xin);
  }
</style>
