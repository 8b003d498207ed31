<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Hand from '@lucide/svelte/icons/hand';
  import type { Snippet } from 'svelte';
  import { isEnteredThrow } from '../../engine/core/events';
  import { SIDES } from '../../engine/chess/pieces';
  import type { AnyFrame, Story } from '../../engine/games/games';
  import { t } from '../base/messages';
  import { mode } from '../base/settings.svelte';
  import { actionText, chanceText, moveLog, type Turn } from './move-log';
  import { moveWords } from './notation';
  import { presenterOf } from './presenter';

  interface Props {
    story: Story;
    frames: AnyFrame[];
    cursor: number;
    /** During play, the last frame that may be listed. */
    told?: number;
    onseek: (index: number) => void;
    /**
     * Beside the heading. With buttons there that step, the moves are left out of the tab order,
     * except in an exhibit, whose keypad reaches all that a finger can.
     */
    children?: Snippet;
  }

  let { story, frames, cursor, told = Infinity, onseek, children }: Props = $props();

  const last = $derived(
    frames.findLastIndex(({ round }, index) => index <= told && round === frames[cursor].round),
  );
  const { turnNote, review } = $derived(presenterOf(story));
  const rows = $derived(moveLog(frames, last, turnNote));
  /** The move that led to the position on show. */
  const inWords = $derived.by(() => {
    for (let index = cursor; frames[index].event; index--)
      if (actionText(frames, index)) return actionText(frames, index, moveWords);
    return '';
  });
  const atBoard = $derived(
    frames.some(({ round, event }) => round === frames[last].round && event?.type === 'round'),
  );
  const decision = $derived(
    review.decisions?.(story).find(({ round }) => round === frames[last].round),
  );

  function keepInView(list: HTMLElement): () => void {
    const whole = cursor === last;
    // After the coming layout, so as not to force one, and again if the job tray takes room.
    const observer = new ResizeObserver(() => {
      if (whole) list.scrollTop = list.scrollHeight;
      else list.querySelector('.current')?.scrollIntoView({ block: 'nearest' });
    });
    observer.observe(list);
    return () => observer.disconnect();
  }
</script>

{#snippet words({ text, byComputer, chance, note, index }: Turn)}
  <bdi>{text}</bdi>
  {#if byComputer}<span class="machine" role="img" aria-label={t('computer')}><Bot /></span>{/if}
  {#if chance}
    {const { brief, full } = $derived(chanceText(chance))}
    <small title={full}>{brief}</small>
    {#if isEnteredThrow(chance.event)}<span
        class="machine"
        role="img"
        aria-label={t('referee.ownThrow')}
        title={t('referee.ownThrow')}
      >
        <Hand />
      </span>{/if}
    {#if chance.event?.type === 'refusals' && full !== brief && !note && Math.abs(index - cursor) <= 1}<small
        class="full clamped"
      >
        {full}
      </small>{/if}
  {/if}
  {#if note}<small class="incident">{note}</small>{/if}
{/snippet}

<div class="card">
  <header>
    <h2 class="eyebrow">{t('play.moves')}</h2>
    {@render children?.()}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="scroll" role="region" aria-label={t('play.moves')} tabindex="0" {@attach keepInView}>
    {#if decision}<p class="quiet">{decision.sentence}</p>{/if}
    {#if rows.length === 0}<p class="quiet">
        {t(atBoard ? 'referee.noMoves' : 'play.noMoves')}
      </p>{/if}
    <ol dir="ltr">
      {#each rows as row (row.number)}
        <li>
          <span class="number">{row.number || ''}</span>
          {#each SIDES as side (side)}
            {const turn = $derived(row[side])}
            {#if turn}
              <button
                class={['turn', { current: turn.index === cursor }]}
                tabindex={children && !mode.exhibit ? -1 : undefined}
                onclick={() => onseek(turn.index)}
              >
                {@render words(turn)}
              </button>
            {:else}
              <span></span>
            {/if}
          {/each}
        </li>
      {/each}
    </ol>
  </div>
  {#if rows.length > 0}<p class="in-words" title={inWords}>{inWords}</p>{/if}
</div>

<style>
  .card {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    height: 100%;
    min-height: 4.5rem;
    padding-block: 0.8rem 0.5rem;
    padding-inline: 0.9rem 0.5rem;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .scroll {
    position: relative;
    flex: 1;
    min-height: 24px;
    overflow-y: auto;
  }

  /* One line, whatever it says, so that the list never jumps. It gives way to the list's last row. */
  .in-words {
    height: 1lh;
    overflow: hidden;
    color: var(--ink-soft);
    font-size: 0.85rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .in-words::first-letter {
    text-transform: uppercase;
  }

  li {
    display: grid;
    grid-template-columns: 1.5rem repeat(2, minmax(0, 1fr));
    align-items: baseline;
  }

  .number {
    color: var(--ink-soft);
    font-size: 0.85rem;
  }

  .turn {
    padding: 0.1rem 0.25rem;
    overflow-wrap: anywhere;
    border-radius: 0.25rem;
    font-weight: 600;
  }

  .current {
    background: var(--wash);
  }

  .machine {
    color: var(--edge);
    font-size: 0.65rem;
  }

  button {
    min-height: 24px;
    text-align: start;
  }

  small {
    color: var(--luck);
    font-size: 0.78rem;
    display: inline-block;
  }

  .incident {
    display: block;
    color: var(--xin);
  }

  /* A taller turn would not fit in the smallest list. */
  .full {
    --lines: 4;
    display: -webkit-box;
    color: var(--ink-soft);
    font-weight: 400;
  }
</style>
