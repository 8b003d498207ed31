<script lang="ts">
  import { onMount } from 'svelte';
  import type { Card } from '../../../../engine/exhibit/card';
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { settings } from '../../../base/settings.svelte';
  import LifeCard from '../../../ui/card/LifeCard.svelte';
  import { cardWords } from '../../../ui/card/wording';
  import { research } from '../../../ui/real-lives/wording';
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
    const { title, lives, change } = cardWords(card);
    const { heading, answer } = research([]);
    return [title, ...lives.flatMap(Object.values), ...change, heading, answer];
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
  lead={told ?? t('keep.lead')}
  spoken={told ? [] : spoken}
  next={{ label: t('visit.go.decide'), run: beginChoices }}
  credits
  {back}
>
  {#snippet picture()}<LifeCard {card} />{/snippet}
  {#snippet others()}
    {#if printing === 'offered'}<Button label={t('keep.print')} onclick={print} />{/if}
  {/snippet}
</Frame>
