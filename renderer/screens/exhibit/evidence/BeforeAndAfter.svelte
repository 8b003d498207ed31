<script lang="ts">
  import { ENOUGH_PAIRS, type Answers } from '../../../../engine/exhibit/answers';
  import { languageName, list, percent, t } from '../../../base/messages';
  import { settings } from '../../../base/settings.svelte';
  import Bars, { type Bar } from '../../../ui/charts/Bars.svelte';
  import { barOf, daysInWords, number, usualWording } from './wording';

  let { answers }: { answers: Answers } = $props();

  const { kind, wordings, pairs, onlyBefore, onlyAfter, choices } = $derived(answers);
  const wording = $derived(
    kind === 'usual' ? usualWording() : (wordings[settings.language] ?? Object.values(wordings)[0]),
  );
  const changes = $derived(
    choices.flatMap(({ before, after, changed }, at) => {
      const values = { choice: wording.choices[at], more: after > before, before, after };
      return changed ? t('evidence.changed', values) : [];
    }),
  );

  /** A percentage of a handful would look surer than it is. */
  function bar(label: string, count: number, colour: string): Bar {
    const counted = barOf(label, count, pairs, colour);
    if (pairs < ENOUGH_PAIRS) return counted;
    return { ...counted, text: `${number(count)} (${percent(count / pairs)})` };
  }
</script>

<section class="stack">
  <h4><bdi>{wording.text}</bdi></h4>
  {#if pairs < ENOUGH_PAIRS}
    <p class="finding">{t('evidence.fewPairs', { enough: ENOUGH_PAIRS })}</p>
  {:else if changes.length === 0}
    <p class="finding">{t('evidence.unchanged')}</p>
  {:else}
    <p class="finding">{changes.join(' ')} {t('evidence.notChance')}</p>
  {/if}
  {#each pairs > 0 ? choices : [] as { before, after }, at (at)}
    <div class="choice">
      <strong><bdi>{wording.choices[at]}</bdi></strong>
      <Bars
        max={pairs}
        bars={[
          bar(t('evidence.before'), before, 'var(--edge)'),
          bar(t('evidence.after'), after, 'var(--xin)'),
        ]}
      />
    </div>
  {/each}
  <p class="quiet">
    {t('evidence.answered', { pairs, onlyBefore, onlyAfter })}
    {t('evidence.askedIn', {
      days: daysInWords(answers),
      languages: list(Object.keys(wordings).map(languageName)),
    })}
  </p>
</section>

<style>
  section {
    --gap: 0.6rem;
    --bars-columns: 4.2rem minmax(2rem, 1fr) 7.5rem;
    --bars-gap: 0.1em;
    overflow-wrap: anywhere;
  }

  h4 {
    margin: 0;
    font: 560 1.2rem / 1.2 var(--serif);
  }

  .finding {
    padding-inline-start: 0.8rem;
    border-inline-start: 0.25rem solid var(--xin);
  }

  .choice {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 3fr);
    align-items: center;
    gap: 0.8rem;
  }
</style>
