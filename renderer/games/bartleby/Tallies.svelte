<script lang="ts">
  import type { BartlebyStory } from '../../../engine/bartleby/story';
  import { SIDES } from '../../../engine/chess/pieces';
  import type { SessionHead } from '../../../engine/games/session';
  import { t } from '../../base/messages';
  import { playerName } from '../../table/names';
  import Figure from './Figure.svelte';

  let { story, head }: { story: BartlebyStory; head: SessionHead } = $props();
</script>

<div class="columns">
  {#each SIDES as side (side)}
    {const tally = $derived(story.tallies[side])}
    <section class="stack">
      <h3><span><Figure {side} /></span>{playerName(head, side)}</h3>
      <p class="lead">{t('tally.refusals', { refusals: tally.refusals, rolls: tally.rolls })}</p>
      <ul class="quiet">
        <li>{t('tally.steps', { count: tally.steps })}</li>
        <li>{t('tally.freezes', { count: tally.freezes })}</li>
        <li>{t('tally.passes', { count: tally.passes })}</li>
        <li>{t('tally.waivers', { count: tally.waivers })}</li>
        {#if story.options.strikeInPlace}<li>
            {t('tally.strikes', { count: tally.strikes })}
          </li>{/if}
        <li>{t('tally.resigned', { move: tally.resignedAt ?? 0 })}</li>
      </ul>
    </section>
  {/each}
</div>

<style>
  div {
    --column: 12rem;
  }

  section {
    --gap: 0.4rem;
    padding-top: 0.7rem;
    border-top: 0.12rem solid var(--ink);
  }

  h3 {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    overflow-wrap: anywhere;
  }

  span {
    font-size: 2.6rem;
  }
</style>
