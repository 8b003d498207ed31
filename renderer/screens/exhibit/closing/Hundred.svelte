<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import { untrack } from 'svelte';
  import { muster, wealth } from '../../../../engine/chess/army';
  import { questionOf } from '../../../../engine/simulation/odds';
  import { call } from '../../../base/api';
  import { authored, t } from '../../../base/messages';
  import { reducedMotion } from '../../../base/settings.svelte';
  import Heap from '../../../games/citizens/Heap.svelte';
  import HundredBoards from '../../../ui/hundred/HundredBoards.svelte';
  import { NO_COUNT, type Count } from '../../../ui/hundred/show';
  import RiggedButton from '../../../ui/odds/RiggedButton.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import { guessAbout } from './guessed';
  import Frame from './Frame.svelte';
  import type { PageProps } from './page';
  import Reasons from './Reasons.svelte';

  let { id, story, players, fen, findings, note, next, back }: PageProps = $props();

  let count = $state.raw(NO_COUNT);
  // Whoever comes back to the hundred has already watched it.
  let hurried = $state(untrack(() => findings.before !== undefined));
  let askedWhy = $state(false);

  const { scenario } = $derived(story);
  /** What each is given after birth, without which a lone king's wins make no sense. */
  const later = $derived(
    scenario.grants.filter(({ round, pieces }) => round > 1 && wealth(pieces) > 0).slice(0, 2),
  );
  const guess = $derived(guessAbout(id));
  const film = $derived(call('hundred.own', { id }));
  const won = $derived(count.result);
  const watching = $derived(won === null && !hurried && !reducedMotion());

  function counted(now: Count): void {
    count = now;
    if (now.result !== null) note({ before: now.result });
  }

  function askWhy(): void {
    askedWhy = hurried = true;
  }
</script>

{#snippet others()}
  <Button label={t('why.next')} onclick={askWhy} />
  <RiggedButton />
{/snippet}

{#if askedWhy}
  <Reasons {id} {story} {players} {next} back={() => (askedWhy = false)} />
{:else}
  <Frame
    title={won === null ? t('why.title') : t('why.result', { won })}
    lead={t('why.tries', { rounds: scenario.rounds })}
    spoken={won === null || guess === undefined ? [] : [t('why.guessed', { guess })]}
    caption="why"
    others={watching ? undefined : others}
    next={watching ? { label: t('why.skip'), run: () => (hurried = true), minor: true } : next}
    {back}
  >
    {#snippet picture()}
      <HundredBoards
        question={questionOf(scenario, players)}
        own={{ film, fen, label: t('why.you') }}
        mark={guess === undefined ? undefined : { count: guess, label: t('why.guess', { guess }) }}
        {hurried}
        oncount={counted}
      />
    {/snippet}
    {#each later as { label, pieces, round }, index (index)}
      <p class="gift">
        + <span><Heap army={muster(pieces)} most={2} /></span>
        {authored(label, scenario)} · {t('roundNumber', { round })}
      </p>
    {/each}
    <div class="count" aria-hidden="true">
      <p>
        <i class="won"><Crown /></i><strong>{count.won}</strong>
        {t('why.won', { count: count.won })}
      </p>
      <p><i></i><strong>{count.lost}</strong> {t('why.lost', { count: count.lost })}</p>
    </div>
  </Frame>
{/if}

<style>
  .gift {
    display: flex;
    align-items: center;
    gap: 0.3em;
    font: 1.3rem var(--serif);
  }

  .gift span {
    font-size: 2em;
  }

  .count {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15em 0.5em;
    font-size: clamp(2rem, 6cqh, 3.6rem);
  }

  .count p {
    display: flex;
    flex: 1 0 10em;
    align-items: center;
    gap: 0.5em;
    font: 400 0.42em var(--serif);
    white-space: nowrap;
  }

  strong {
    min-width: 1.25em;
    font: 600 2.4em / 1 var(--serif);
    text-align: end;
  }

  i {
    display: grid;
    place-content: center;
    width: 2.2em;
    height: 2.2em;
    background: #31363a;
    forced-color-adjust: none;
  }

  .won {
    background: var(--gold);
    color: var(--on-gold);
  }

  .won > :global(svg) {
    fill: currentColor;
  }
</style>
