<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { untrack } from 'svelte';
  import { startOf, STARTS, type Start } from '../../../engine/citizens/account/starts';
  import type { CitizensStory } from '../../../engine/citizens/story';
  import { replay, type AnyFrame } from '../../../engine/games/games';
  import { lifeIn } from '../../../engine/games/lives';
  import type { Replayed } from '../../../engine/simulation/ways';
  import { call } from '../../base/api';
  import { t } from '../../base/messages';
  import { reducedMotion } from '../../base/settings.svelte';
  import LifeLine from '../../games/citizens/LifeLine.svelte';
  import Diagram from '../../ui/board/Diagram.svelte';
  import Button from '../../ui/widgets/Button.svelte';
  import Frame from '../exhibit/closing/Frame.svelte';
  import { REPLAY_TIME } from './pacing';
  import { outcome, replayRows, startName } from './script';

  interface Props {
    id: string;
    story: CitizensStory;
    next?: { label: string; run: () => void };
    back: () => void;
    finish?: () => void;
  }

  let { id, story, next, back, finish }: Props = $props();

  const PICTURES = 60;

  const own = $derived(startOf(story.scenario));
  /** The farthest first. From the middle it is the poor start, where offers are out of reach. */
  let start = $state<Start>(untrack(() => STARTS[own === 'poor' ? 2 : 0]));
  const third = $derived(STARTS.filter((each) => each !== own && each !== start)[0]);
  let other = $state.raw<Replayed>();
  let step = $state(0);

  const frames = $derived.by(() => {
    const all: AnyFrame[] = [];
    if (other) replay(lifeIn(other.story.scenario), other.events, (frame) => all.push(frame));
    return all;
  });
  const done = $derived(step >= PICTURES || reducedMotion());
  const frame = $derived(frames.at(done ? -1 : Math.floor((frames.length * step) / PICTURES)));
  const rows = $derived(other ? replayRows(story.scenario, other) : []);
  const spoken = $derived(
    other
      ? [
          ...rows.map(({ when, chosen, there }) => `${when}, ${chosen}: ${there}`),
          `${startName(other.start)}: ${outcome(other.story)}`,
        ]
      : [],
  );

  $effect(() => {
    let wanted = true;
    other = undefined;
    void call('ways.replay', { id, start }).then((answer) => {
      if (wanted) [other, step] = [answer, 0];
    });
    return () => (wanted = false);
  });

  $effect(() => {
    if (!other || done) return;
    const timer = setInterval(() => step++, REPLAY_TIME / PICTURES);
    return () => clearInterval(timer);
  });
</script>

{#snippet result(life: CitizensStory)}
  {#if life.status === 'xin-won'}<Trophy />{/if}
  {outcome(life)}
{/snippet}

<Frame
  title={t('replay.title', { start })}
  lead={t(story.rounds.some(({ ledger }) => ledger.choice) ? 'replay.lead' : 'replay.early')}
  {spoken}
  {next}
  {back}
  {finish}
>
  {#snippet picture()}
    {#if frame}<Diagram fen={frame.fen} label={startName(start)} />{/if}
  {/snippet}
  {#if other && frame}
    {const { scenario, rounds } = $derived(other.story)}
    <LifeLine
      {scenario}
      ages={scenario.ages}
      ended={rounds.slice(0, frame.round - Number(!done))}
      current={frame.round}
    />
    <table data-done={done}>
      <thead>
        <tr>
          <td></td>
          <th scope="col">{t('visit.you.tag')}</th>
          <th scope="col">{startName(other.start)}</th>
        </tr>
      </thead>
      <tbody>
        {#each rows as { round, when, chosen, there, barred } (round)}
          <tr>
            <th scope="row">{when}</th>
            <td><span class="clamped">{chosen}</span></td>
            <td class={{ barred, ahead: !done && frame.round < round }}>
              {#if barred}<Lock />{/if}
              {there}
            </td>
          </tr>
        {/each}
        <tr class="results">
          <td></td>
          <td>{@render result(story)}</td>
          <td class={{ ahead: !done }}>{@render result(other.story)}</td>
        </tr>
      </tbody>
    </table>
  {:else}
    <p class="lead" aria-busy="true">{t('replay.living')}</p>
  {/if}
  {#snippet others()}
    <Button label={t('replay.title', { start: third })} onclick={() => (start = third)} />
  {/snippet}
</Frame>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: min(1.15rem, 2.1cqh);
    line-height: 1.2;
  }

  th,
  td {
    padding: 0.35em 0.4em;
    border-bottom: 1px solid var(--line);
    text-align: start;
  }

  tbody th {
    color: var(--ink-soft);
    font-weight: 400;
    white-space: nowrap;
  }

  td :global(svg) {
    vertical-align: -0.2em;
  }

  .barred {
    color: var(--xin);
    font-weight: 700;
  }

  .ahead {
    visibility: hidden;
  }

  .results td {
    border: 0;
    font: 560 1.15em / 1.15 var(--serif);
  }

  @container screen (width < 40rem) or (height < 36rem) {
    table {
      font-size: 0.9rem;
    }
    th,
    td {
      padding-inline: 0.2em;
    }
    tbody th {
      white-space: normal;
    }
  }
</style>
