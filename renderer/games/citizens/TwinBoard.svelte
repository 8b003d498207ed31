<!-- A twin's board, with who plays it and how it stands. It fits whatever box it is given. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import { opensRound } from '../../table/staging';
  import { isBornRich } from '../../../engine/citizens/account/starts';
  import { t } from '../../base/messages';
  import Board from '../../ui/board/Board.svelte';
  import BoardFit from '../../ui/board/BoardFit.svelte';
  import type { Twin } from './twin.svelte';
  import { endSentence } from './wording';

  /** `brief` is for a visitor: fewer words, set larger. */
  let { twin, brief }: { twin: Twin; brief?: boolean } = $props();

  const { view, story, frames, cursor } = $derived(twin);
  const frame = $derived(frames[cursor]);
  const won = $derived(twin.over && story?.status === 'xin-won');
  const standing = $derived.by(() => {
    if (!story) return '';
    const { round } = frame;
    if (brief && won) return t('attract.won', { round });
    if (twin.over && story.status !== 'playing') return t(`twin.${story.status}`, { round });
    if (brief) return t('roundNumber', { round });
    const next = frames[cursor + 1]?.event;
    const ending = !next || opensRound(next.type) ? endSentence(story.rounds[round - 1]) : '';
    return [t('roundNumber', { round }), ending].filter(Boolean).join(' · ');
  });
</script>

<section
  class={['card twin', { wordy: !brief }]}
  aria-label={t('twin.show')}
  data-round={frame?.round}
>
  {#if view && story}
    <div class={['parts', { brief }]}>
      <div class="words">
        <h2>{t('twin.title', { rich: isBornRich(story.scenario) })}</h2>
        <p class="quiet">
          {brief && view.likeness !== 'judged'
            ? t('visit.twin.same')
            : t(`twin.${view.likeness}`, { level: t(`level.${view.levels.white}`) })}
        </p>
      </div>
      <BoardFit>
        <div inert>
          <Board {frame} />
          <!-- A board that only stood still would look stuck, to someone who cannot see a mate. -->
          {#if brief && won}<span class="crown"><Crown /></span>{/if}
        </div>
      </BoardFit>
      <p class={['standing', { won }]}>{standing}</p>
    </div>
  {/if}
</section>

<style>
  section {
    flex: 6 1 0;
    min-height: 10rem;
    padding: 0.7rem 0.8rem;
    container: twin / size;
  }

  .parts {
    display: grid;
    grid-template: 'words' auto 'floor' minmax(0, 1fr) 'standing' minmax(2.4em, auto) / minmax(
        0,
        1fr
      );
    gap: 0.4rem 0.7rem;
    height: 100%;
    font-size: 0.9rem;
    line-height: 1.2;
  }

  .words {
    grid-area: words;
  }

  h2 {
    margin-bottom: 0.15rem;
    color: var(--xin);
    font-size: 1.3em;
  }

  .quiet {
    font-size: inherit;
  }

  .crown {
    position: absolute;
    inset: 0;
    z-index: 10;
    display: grid;
    place-items: center;
    background: color-mix(in srgb, var(--card) 55%, transparent);
  }

  .crown :global(svg) {
    width: 50%;
    height: 50%;
    fill: var(--gold);
    stroke-width: 1;
  }

  .parts :global(div.board) {
    --rim: 0.25rem;
  }

  .parts :global(:is(.ranks, .files)) {
    display: none;
  }

  .standing {
    grid-area: standing;
    align-self: center;
    font-weight: 650;
  }

  .won {
    width: fit-content;
    padding: 0.15em 0.4em;
    border-radius: 0.3em;
    background: var(--gold);
    color: var(--on-gold);
  }

  /* Here its column is narrow and scrolls, so the words need more lines. */
  @container screen (orientation: landscape) and (height < 50rem) {
    .wordy {
      min-height: 20rem;
    }
  }

  @container twin (aspect-ratio > 5 / 4) {
    .parts {
      grid-template: 'floor words' 1fr 'floor standing' auto / min(100cqh, 48cqw) minmax(0, 1fr);
      font-size: 0.8rem;
    }

    .brief {
      grid-template-columns: min(100cqh, 52cqw) minmax(0, 1fr);
      column-gap: 1.2rem;
      font-size: clamp(0.8rem, min(3.6cqw, 9cqh), 1.3rem);
    }
  }
</style>
