<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../../base/messages';
  import { go, orGoHome } from '../../../base/router.svelte';
  import RiggedButton from '../../../ui/odds/RiggedButton.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import { chosenIn } from './answers';
  import { Debriefing } from './debriefing.svelte';
  import { deckOf } from './deck';
  import { openingSlides } from './ready-slides';
  import Slides from './Slides.svelte';
  import { lessonTitle } from './wording';

  /** The `opening` is a ready lesson's objectives and terms, in place of its debrief. */
  let { lesson, opening }: { lesson: string; opening?: boolean } = $props();

  let debriefing = $state.raw<Debriefing>();
  const deck = $derived.by(() => {
    if (!debriefing) return [];
    return opening ? openingSlides(debriefing.found.lesson) : deckOf(debriefing, chosenIn(lesson));
  });

  // The screen may still be on the wall, so it leaves for one that names nobody.
  const leave = (): void => go({ screen: 'classroom' });

  onMount(async () => void (debriefing = await orGoHome(Debriefing.open(lesson))));
  $effect(() => (opening ? undefined : debriefing?.follow()));
</script>

<Slides
  {deck}
  {leave}
  title={debriefing ? lessonTitle(debriefing.found.lesson) : t('debrief.title')}
  empty={debriefing && t('debrief.none')}
  done={debriefing?.done}
>
  {#if debriefing?.stopped}
    <Button
      label={t('society.resume')}
      onclick={() => debriefing && (debriefing.stopped = false)}
    />
  {:else if debriefing && !debriefing.done && !opening}
    <span role="status">{t(debriefing.failed ? 'debrief.failed' : 'debrief.waiting')}</span>
  {/if}
  {#if debriefing && debriefing.found.lesson.kind !== 'refusals'}<RiggedButton />{/if}
</Slides>
