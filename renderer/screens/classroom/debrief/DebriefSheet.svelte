<script lang="ts">
  import { t } from '../../../base/messages';
  import type { Debriefing } from './debriefing.svelte';
  import { deckOf } from './deck';
  import SlideView from './SlideView.svelte';
  import { lessonTitle } from './wording';

  let { debriefing, chosen }: { debriefing: Debriefing; chosen: string[] } = $props();
  const { lesson } = $derived(debriefing.found);
</script>

<article>
  <header>
    <p class="eyebrow">{t('debrief.title')} · {lesson.group}</p>
    <h1>{lessonTitle(lesson)}</h1>
  </header>
  {#each deckOf(debriefing, chosen, true) as slide, index (index)}
    <div><SlideView {slide} /></div>
  {/each}
</article>

<style>
  article {
    --third: #2d6a45;
    --fourth: #6d3a7c;
    --enlarged: 1;
    --largest-quote: 1.35em;
    padding: 0 0.6rem;
    font-size: 1.15rem;
  }

  div {
    padding-top: 2em;
    break-inside: avoid;
  }
</style>
