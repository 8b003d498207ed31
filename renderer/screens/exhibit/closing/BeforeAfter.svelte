<script lang="ts">
  import { onMount } from 'svelte';
  import { muster } from '../../../../engine/chess/army';
  import { spending } from '../../../../engine/citizens/budget';
  import type { Scenario } from '../../../../engine/citizens/scenario';
  import { lifeIn } from '../../../../engine/games/lives';
  import { questionOf } from '../../../../engine/simulation/odds';
  import { t } from '../../../base/messages';
  import Heap from '../../../games/citizens/Heap.svelte';
  import { fetchFilms, filmsOf } from '../../../ui/hundred/films';
  import Button from '../../../ui/widgets/Button.svelte';
  import { playAsVisitor } from '../offer';
  import { anyGiven, changedLife, giftsInWords } from './changed';
  import Frame from './Frame.svelte';
  import { giftRemark } from '../../../ui/card/gift-words';
  import type { PageProps } from './page';
  import Pair from './Pair.svelte';

  let { story, players, findings, note, next, back }: PageProps = $props();

  const { gifts, before, after } = $derived(findings);
  const changed = $derived(changedLife(story.scenario, gifts));
  const counted = $derived(
    before === undefined || after === undefined ? undefined : { before, after },
  );

  const remark = $derived(counted && giftRemark(counted.before, counted.after));
  /** In pawns, over one life. */
  const cost = $derived(spending(story.scenario, changed));

  /** The same hundred seeds each time, so the lives have the same luck. */
  async function count(
    which: 'before' | 'after',
    life: Scenario,
    left: AbortSignal,
  ): Promise<void> {
    const question = $state.snapshot(questionOf(life, players));
    const films = filmsOf(question);
    if (findings[which] === undefined) await fetchFilms(question, left);
    if (left.aborted || findings[which] !== undefined) return;
    note({ [which]: films.filter((film) => film?.won).length });
  }

  onMount(() => {
    // On the way back, past a change that was skipped.
    if (!anyGiven(gifts)) return back();
    const left = new AbortController();
    void count('before', story.scenario, left.signal).then(() =>
      count('after', changed, left.signal),
    );
    return () => left.abort();
  });
</script>

<Frame
  title={t('again.gift', { change: giftsInWords(gifts) })}
  lead={remark ? `${t('keep.inGame')} · ${remark}` : t('keep.inGame')}
  spoken={counted
    ? [t('why.result', { won: counted.after }), t('again.before', counted), t('change.pick')]
    : []}
  caption="change"
  next={next && { ...next, minor: after === undefined }}
  {back}
>
  <Pair
    hundreds={[
      { label: t('again.without'), count: before },
      { label: t('again.with'), count: after },
    ]}
  />
  <p class="cost">{t('change.pick')} <span><Heap army={muster({ pawn: cost })} /></span></p>
  {#if gifts.floor > 0}<p class="quiet">{t('again.floor')}</p>{/if}
  {#snippet others()}
    <Button label={t('again.another')} onclick={back} />
    <Button label={t('again.live')} onclick={() => playAsVisitor(lifeIn(changed))} />
  {/snippet}
</Frame>

<style>
  p {
    text-align: center;
  }

  .cost {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.8em;
    font: 1.3rem var(--serif);
  }

  .cost span {
    font-size: 1.6em;
  }
</style>
