<script lang="ts">
  import { untrack } from 'svelte';
  import { GIFTS, NO_GIFTS, type Gifts } from '../../../../engine/citizens/gifts';
  import { questionOf } from '../../../../engine/simulation/odds';
  import { t } from '../../../base/messages';
  import { noteVisit } from '../../../base/visit';
  import BirthBoard from '../../../games/citizens/BirthBoard.svelte';
  import { fetchFilms } from '../../../ui/hundred/films';
  import Button from '../../../ui/widgets/Button.svelte';
  import { anyGiven, changedLife, stepped } from './changed';
  import Frame from './Frame.svelte';
  import GiftCards from './GiftCards.svelte';
  import GiftSteppers from './GiftSteppers.svelte';
  import type { PageProps } from './page';

  let { story, players, note, next, back }: PageProps = $props();

  let frame = $state<Frame>();
  /** What the steppers hold, once they have been asked for. */
  let mixed = $state.raw<Gifts>();

  const base = $derived(story.scenario);
  const cards = $derived(GIFTS.map((gift) => ({ gift, gifts: stepped(base, NO_GIFTS, gift, 1) })));
  const words = $derived({
    title: t('change.title'),
    lead: mixed ? t('change.pays', { cost: base.rounds }) : t('change.pick'),
  });
  const skip = $derived({ label: t('change.skip'), run: passOver, minor: true });

  function give(gifts: Gifts): void {
    note({ gifts, after: undefined });
    noteVisit({ changed: gifts });
    next?.run();
  }

  /** With no change there is no before and after. */
  function passOver(): void {
    const run = next?.run;
    run?.();
    run?.();
  }

  function mix(gifts: Gifts, last: boolean): void {
    mixed = gifts;
    if (last) frame?.focusNext();
  }

  // The lives are on their way before they are asked for.
  $effect(() => {
    const wanted = mixed ? [mixed] : cards.flatMap(({ gifts }) => gifts ?? []);
    const questions = wanted.map((gifts) => questionOf(changedLife(base, gifts), players));
    const stop = new AbortController();
    void untrack(async () => {
      for (const question of questions) await fetchFilms(question, stop.signal);
    });
    return () => stop.abort();
  });
</script>

{#if mixed}
  {const gifts = $derived(mixed)}
  <Frame
    bind:this={frame}
    {...words}
    next={anyGiven(gifts) && next ? { ...next, run: () => give(gifts) } : skip}
    back={() => (mixed = undefined)}
  >
    {#snippet picture()}<BirthBoard scenario={changedLife(base, gifts)} />{/snippet}
    <GiftSteppers {base} {gifts} onchange={mix} />
  </Frame>
{:else}
  <Frame {...words} next={skip} {back}>
    <GiftCards {cards} onchoose={give} />
    {#snippet others()}
      <Button label={t('change.more')} onclick={() => (mixed = NO_GIFTS)} />
    {/snippet}
  </Frame>
{/if}
