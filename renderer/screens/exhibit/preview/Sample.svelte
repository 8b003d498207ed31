<script lang="ts">
  import type { CitizensFrame, CitizensStory } from '../../../../engine/citizens/story';
  import { wallViewAt } from '../../../../engine/exhibit/wall-view';
  import { exampleOf } from '../../../../engine/exhibit/sentences';
  import { ENGLISH } from '../../../../engine/languages/english';
  import { scenarioName, t } from '../../../base/messages';
  import Stage from '../../../table/Stage.svelte';
  import Diagram from '../../../ui/board/Diagram.svelte';
  import Frame from '../closing/Frame.svelte';
  import RealLife from '../closing/RealLife.svelte';
  import Attract from '../attract/Attract.svelte';
  import * as say from '../visit/script';
  import Ground from '../wall/Ground.svelte';
  import Life from '../wall/Life.svelte';
  import type { Order } from './order';

  let { order }: { order: Order } = $props();

  const SAMPLES = {
    born: [say.birth, 'visit.go.on'],
    struggle: [say.move, 'visit.go.arrow'],
    passes: [say.lapse, 'visit.go.faster'],
    coin: [say.coin, 'visit.go.coin'],
    dice: [say.dice, 'visit.go.dice'],
  } as const;

  const { view, caption, sentence, messages, settings } = $derived(order);
  const story = $derived(order.life.story as CitizensStory);
  const frames = $derived(order.life.frames as CitizensFrame[]);
  const [frame] = $derived(frames);
  const stay = (): void => undefined;

  /** The words of a scene. A sentence being reworded takes the place of its kind. */
  const words = $derived.by(() => {
    const usual = usualWords();
    if (!sentence) return usual;
    const text = exampleOf(messages[sentence] ?? ENGLISH[sentence], settings.language);
    if (/\.(go|next)\b/.test(sentence)) return { ...usual, label: text };
    const isLine = /[.?!]\}*$/.test(ENGLISH[sentence]) && sentence !== 'visit.you';
    return isLine ? { ...usual, lines: [text] } : { ...usual, title: text };
  });

  function usualWords(): { title: string; lines: string[]; label: string } {
    if (caption === 'why')
      return {
        title: t('why.title'),
        lines: [t('why.tries', { rounds: 12 })],
        label: t('visit.go.on'),
      };
    if (caption === 'change')
      return {
        title: t('again.gift', { change: t('change.dividend.given', { count: 1 }) }),
        lines: [t('change.pick')],
        label: t('real.title'),
      };
    const [wordsOf, way] = SAMPLES[caption];
    const moment = { story, frame, waits: true, movesByHand: 0, enough: false };
    const [title, ...lines] = wordsOf(moment);
    return { title, lines, label: t(way) };
  }

  const next = $derived({ label: words.label, run: stay });
</script>

{#snippet board()}<Diagram fen={frame.fen} label={words.title} />{/snippet}

{#if view === 'attract'}
  <Attract still={order.posted} />
{:else if view === 'wall'}
  <Ground><Life view={wallViewAt(story, frames, 0)} /></Ground>
{:else if view === 'end'}
  <RealLife back={stay} />
{:else if caption === 'why' || caption === 'change'}
  <Frame title={words.title} lead={words.lines[0]} {caption} picture={board} {next} back={stay} />
{:else}
  <Stage
    scene={caption}
    eyebrow={scenarioName(story.scenario)}
    title={words.title}
    lines={words.lines}
    {caption}
    {next}
    {board}
  />
{/if}
