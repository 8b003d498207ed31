<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import type { Snippet } from 'svelte';
  import { t } from '../../../base/messages';
  import Button from '../../../ui/widgets/Button.svelte';
  import CauseMark from './CauseMark.svelte';
  import type { Replay } from './replay.svelte';
  import { causeOf, narrate, retryText, trialText } from './wording';

  let { replay, children }: { replay: Replay; children?: Snippet } = $props();

  /** Milliseconds a frame is shown for during autoplay. */
  const PACE = { usual: 450, turningPoint: 1800 };
  /** Characters. A longer sentence is set smaller, to fit the same room. */
  const LONG = 100;

  const { recording } = $derived(replay);
  const words = $derived(narrate(recording, replay.cursor));
  const place = (index: number): string => `${(100 * index) / (replay.last || 1)}%`;
  const prompt = $derived.by(() => {
    const { trial, retry, revealed } = replay;
    if (!trial) return words;
    return retry === undefined ? trialText(trial) : retryText(trial, revealed);
  });

  let trackWidth = $state(0);
  let markWidth = $state(0);
  /** Where marks would overlap, only that of the largest step is shown. */
  const marked = $derived.by(() => {
    const least = (replay.last * markWidth) / trackWidth;
    const shown: number[] = [];
    const largest = replay.points.toSorted((a, b) => Math.abs(b.change) - Math.abs(a.change));
    for (const { index } of largest)
      if (shown.every((other) => Math.abs(other - index) >= least)) shown.push(index);
    return shown;
  });

  function toggle(): void {
    replay.seek(replay.cursor === replay.last ? 0 : replay.cursor);
    replay.playing = !replay.playing;
  }

  $effect(() => {
    if (replay.cursor === replay.last) replay.playing = false;
    if (!replay.playing) return;
    const lingers =
      !replay.frame.event || replay.points.some((point) => point.index === replay.cursor);
    const timer = setTimeout(
      () => replay.seek(replay.cursor + 1),
      lingers ? PACE.turningPoint : PACE.usual,
    );
    return () => clearTimeout(timer);
  });
</script>

<p class={['prompt', { long: prompt.length > LONG }]} role="status">{prompt}</p>
<div class="scrubber" dir="ltr">
  <Button
    iconOnly
    data-rapid
    icon={ChevronLeft}
    label={t('review.previous')}
    onclick={() => replay.stepBy(-1)}
  />
  <Button
    iconOnly
    icon={replay.playing ? Pause : Play}
    label={t(replay.playing ? 'review.pause' : 'review.play')}
    onclick={toggle}
  />
  <Button
    iconOnly
    data-rapid
    icon={ChevronRight}
    label={t('review.next')}
    onclick={() => replay.stepBy(1)}
  />
  <div class="track">
    <div class="marks" aria-hidden="true" bind:clientWidth={trackWidth}>
      <span class="gauge" bind:clientWidth={markWidth}></span>
      {#each marked as index (index)}
        <span style:left={place(index)}>
          <CauseMark cause={causeOf(recording.frames[index].event)} />
        </span>
      {/each}
    </div>
    <input
      type="range"
      min="0"
      max={replay.last}
      aria-label={t('review.scrubber')}
      aria-valuetext={words}
      bind:value={() => replay.cursor, (index) => replay.seek(index)}
    />
  </div>
  {@render children?.()}
</div>

<style>
  p {
    display: grid;
    place-content: center;
    height: 2.8rem;
    font: 480 1.1rem / 1.1 var(--serif);
    text-align: center;
  }

  .long {
    font-size: 0.85rem;
  }

  .scrubber {
    display: flex;
    gap: 0.3rem;
  }

  .track {
    position: relative;
    display: flex;
    flex: 1;
    margin-inline: 0.6rem 0.3rem;
  }

  .marks {
    position: absolute;
    inset: -0.1rem 0.6rem auto;
    font-size: 0.7rem;
  }

  .marks span {
    position: absolute;
    display: grid;
    border-radius: 50%;
    background: var(--paper);
    translate: -50%;
  }

  /* The room that a mark needs, at any size of text. */
  .gauge {
    width: 1.5em;
  }

  input {
    position: relative;
    width: 100%;
  }
</style>
