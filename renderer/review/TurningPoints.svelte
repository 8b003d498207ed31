<script lang="ts">
  import { t } from '../messages';
  import CauseIcon from './CauseIcon.svelte';
  import type { Replay } from './replay.svelte';
  import { pointText } from './wording';

  let { replay }: { replay: Replay } = $props();
  const { recording } = $derived(replay);
</script>

<ol>
  {#each replay.points as point, index (index)}
    {const { round, fen } = $derived(recording.frames[point.index])}
    <li>
      <button aria-current={point.index === replay.cursor} onclick={() => replay.seek(point.index)}>
        <CauseIcon cause={point.cause} />
        <span>
          <span class="eyebrow">
            {t(`summary.${point.cause}`)} ·
            {recording.story.game === 'citizens'
              ? t('roundNumber', { round })
              : t('review.move', { move: fen.split(' ')[5] })}
          </span>
          {pointText(recording, point)}
        </span>
      </button>
    </li>
  {:else}
    <li class="quiet">{t('review.noPoints')}</li>
  {/each}
</ol>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    width: 100%;
    min-height: var(--target);
    padding: 0.35rem 0.6rem;
    border-radius: var(--radius);
    line-height: 1.25;
    text-align: left;
  }

  @media screen {
    button:hover,
    [aria-current='true'] {
      background: var(--wash);
    }
  }

  .eyebrow {
    display: block;
  }
</style>
