<script lang="ts">
  import { SIDES } from '../../engine/chess/pieces';
  import type { AnyFrame } from '../../engine/games';
  import { t } from '../messages';
  import { chanceText, moveLog } from './move-log';

  let { frames, cursor }: { frames: AnyFrame[]; cursor: number } = $props();
  const rows = $derived(moveLog(frames, cursor));

  function keepInView(element: HTMLElement): void {
    if (rows.length > 0) element.scrollTop = element.scrollHeight;
  }
</script>

<div class="card">
  <h2 class="eyebrow">{t('play.moves')}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="scroll" role="region" aria-label={t('play.moves')} tabindex="0" {@attach keepInView}>
    {#if rows.length === 0}<p class="quiet">{t('play.noMoves')}</p>{/if}
    <ol>
      {#each rows as row (row.number)}
        <li>
          <span class="number">{row.number || ''}</span>
          {#each SIDES as side (side)}
            {const turn = $derived(row[side])}
            <span class={['turn', { current: turn?.index === cursor }]}>
              {turn?.text}
              {#if turn?.byComputer}<span
                  class="machine"
                  role="img"
                  aria-label={t('computer')}
                  title={t('computer')}
                ></span>{/if}
              {#if turn?.chance}
                {const { brief, full } = $derived(chanceText(turn.chance))}
                <small title={full}>{brief}</small>
                {#if turn.chance.type === 'refusals' && turn.index >= cursor - 1}<small
                    class="full"
                  >
                    {full}
                  </small>{/if}
              {/if}
            </span>
          {/each}
        </li>
      {/each}
    </ol>
  </div>
</div>

<style>
  .card {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    height: 100%;
    padding: 0.8rem 0.5rem 0.5rem 0.9rem;
  }

  .scroll {
    position: relative;
    overflow-y: auto;
  }

  li {
    display: grid;
    grid-template-columns: 1.8rem 1fr 1fr;
    align-items: baseline;
  }

  .number {
    color: var(--ink-soft);
    font-size: 0.85rem;
  }

  .turn {
    padding: 0.1rem 0.35rem;
    border-radius: 0.25rem;
    font-weight: 600;
  }

  .current {
    background: var(--wash);
  }

  .machine {
    display: inline-block;
    width: 0.45rem;
    height: 0.45rem;
    border: 0.1rem solid var(--edge);
    vertical-align: 0.1rem;
  }

  small {
    color: var(--luck);
    font-size: 0.78rem;
    display: inline-block;
  }

  .full {
    display: block;
    color: var(--ink-soft);
    font-weight: 400;
  }
</style>
