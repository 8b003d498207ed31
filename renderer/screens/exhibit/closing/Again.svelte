<script lang="ts">
  import { onMount } from 'svelte';
  import { NO_GIFTS } from '../../../../engine/citizens/gifts';
  import { lifeIn } from '../../../../engine/games/lives';
  import { questionOf } from '../../../../engine/simulation/odds';
  import { t } from '../../../base/messages';
  import { fetchFilms, filmsOf } from '../../../ui/hundred/films';
  import Button from '../../../ui/widgets/Button.svelte';
  import { playAsVisitor } from '../offer';
  import { changedLife, giftsInWords } from './changed';
  import { giftResult } from './gift-words';
  import Lives from './Lives.svelte';
  import type { PageProps } from './page';

  let { story, players, findings, note, next, back }: PageProps = $props();

  const { gifts, before } = $derived(findings);
  const changed = $derived(changedLife(story.scenario, gifts));

  // A visitor who went on before the first hundred had ended has yet to learn how many won.
  onMount(() => {
    if (before !== undefined) return;
    const question = questionOf(story.scenario, players);
    const films = filmsOf(question);
    const stop = new AbortController();
    void fetchFilms($state.snapshot(question), stop.signal).then(() => {
      if (!stop.signal.aborted) note({ before: films.filter((film) => film?.won).length });
    });
    return () => stop.abort();
  });

  function another(): void {
    back();
    note({ gifts: NO_GIFTS });
  }
</script>

<Lives
  caption="change"
  question={questionOf(changed, players)}
  mark={before === undefined ? undefined : { count: before, label: t('again.mark', { before }) }}
  playing={{ title: t('again.title'), lead: t('again.lead', { gifts: giftsInWords(gifts) }) }}
  ended={(won) => giftResult(won, before)}
  note={gifts.floor > 0 ? t('again.floor') : undefined}
  onresult={(after) => note({ after })}
  {next}
  {back}
>
  {#snippet others()}
    <Button label={t('again.another')} onclick={another} />
    <Button label={t('again.live')} onclick={() => playAsVisitor(lifeIn(changed))} />
  {/snippet}
</Lives>
