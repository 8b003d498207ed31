<script lang="ts">
  import Signpost from '@lucide/svelte/icons/signpost';
  import { onMount } from 'svelte';
  import type { Card } from '../../../../engine/exhibit/card';
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { settings } from '../../../base/settings.svelte';
  import LifeCard from '../../../ui/card/LifeCard.svelte';
  import { cardWords, factAloud } from '../../../ui/card/wording';
  import Credits from '../../../ui/museum/Credits.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import { beginChoices } from '../offer';
  import { giftsInWords } from './changed';
  import Frame from './Frame.svelte';
  import type { PageProps } from './page';
  import { inBrief } from './twin-ending';

  let { story, findings, back }: PageProps = $props();

  let frame: Frame;
  let printing = $state<'offered' | 'sending' | 'sent' | 'failed'>();

  const card: Card = $derived.by(() => {
    const { twin, gifts, before, after } = findings;
    const words = giftsInWords(gifts);
    return {
      lives: twin ? [inBrief(story), twin] : [inBrief(story)],
      change: words && after !== undefined ? { words, before, after } : undefined,
    };
  });

  const spoken = $derived.by(() => {
    const { title, lives, change, real } = cardWords(card);
    const facts = (change ? [change, real] : [real]).flatMap(factAloud);
    return [title, ...lives.flatMap(Object.values), ...facts];
  });

  /** Nothing waits for the printer: every way on stays open. */
  async function print(): Promise<void> {
    printing = 'sending';
    frame.focusNext();
    const sent = await call('card.print', { card, language: settings.language }).catch(() => false);
    printing = sent ? 'sent' : 'failed';
  }

  onMount(async () => {
    if (await call('card.mayPrint')) printing = 'offered';
  });

  const told = $derived(printing && printing !== 'offered' ? t(`keep.${printing}`) : undefined);
</script>

<Frame
  bind:this={frame}
  title={t('keep.title')}
  lead={told ?? ''}
  spoken={told ? [] : spoken}
  next={{ label: t('visit.go.decide'), run: beginChoices }}
  {back}
>
  {#snippet picture()}<LifeCard {card} />{/snippet}
  <Credits funderOnly />
  <div class="sign"><Signpost stroke-width="0.8" /></div>
  {#snippet others()}
    {#if printing === 'offered'}<Button label={t('keep.print')} onclick={print} />{/if}
  {/snippet}
</Frame>

<style>
  .sign {
    display: grid;
    flex: 1;
    place-items: end center;
    color: var(--edge);
    container-type: size;
  }

  .sign :global(svg) {
    width: min(70cqmin, 14rem);
    height: min(70cqmin, 14rem);
  }
</style>
