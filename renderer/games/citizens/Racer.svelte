<!-- One person's half of a race. -->
<script lang="ts">
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import Square from '@lucide/svelte/icons/square';
  import { isBornRich } from '../../../engine/citizens/account/starts';
  import type { CitizensStory } from '../../../engine/citizens/story';
  import { t } from '../../base/messages';
  import { diceSentence } from '../../table/move-log';
  import { computerPrompt } from '../../table/prompt';
  import type { Table } from '../../table/table.svelte';
  import Board from '../../ui/board/Board.svelte';
  import BoardFit from '../../ui/board/BoardFit.svelte';
  import Button from '../../ui/widgets/Button.svelte';
  import Spoken from '../../ui/widgets/Spoken.svelte';
  import { meansInWords } from './offer-cards';
  import OfferCards from './OfferCards.svelte';
  import { coinSentence, endSentence, ledgerAfter } from './wording';

  let { table, seat }: { table: Table; seat: number } = $props();

  const story = $derived(table.view.story as CitizensStory);
  const { frame } = $derived(table);
  const round = $derived(story.rounds[frame.round - 1]);
  const name = $derived(table.view.head.players.white.name || t('race.player', { seat }));
  const won = $derived(table.over && story.status === 'xin-won');
  const choosing = $derived(table.awaiting === 'choice' ? story.pending : null);
  const rolls = $derived(table.awaiting === 'dice' && !table.computerToMove);

  const prompt = $derived.by(() => {
    const { event } = frame;
    if (table.over) return t('race.ended', { name, won, round: frame.round });
    if (table.unborn) return t('race.lot');
    if (choosing) return meansInWords(choosing);
    if (event?.type === 'choice') return t('ledger.prompt', { round: frame.round + 1 });
    if (event?.type === 'coin')
      return table.dwell ? t('coin.flying') : coinSentence(ledgerAfter(story, frame.round));
    if (event?.type === 'dice' && table.dwell) return t('dice.rolling');
    if (table.betweenRounds || table.awaiting === 'coin') return endSentence(round);
    const computer = computerPrompt(table);
    if (computer) return computer;
    if (rolls) return t('dice.prompt', { name });
    return t(frame.check ? 'play.inCheck' : 'play.toMove', { name });
  });
  const thrown = $derived(table.dwell ? '' : diceSentence(frame));

  const chance = (): void => void table.act({ type: 'chance' });
  const next = $derived.by(() => {
    if (table.lapse) return null;
    if (table.awaiting === 'coin') return { label: t('coin.flip'), run: chance };
    if (rolls) return { label: t('dice.roll'), run: chance };
    if (!table.betweenRounds || table.dwell) return null;
    const label = t('ledger.begin', { round: frame.round + Number(!table.unborn) });
    return { label, run: () => table.proceed() };
  });
</script>

<section class={{ won }} aria-label={name}>
  <header>
    <h2>{name}</h2>
    <p>
      <strong>{t('race.born', { rich: isBornRich(story.scenario) })}</strong>
      · {t('roundNumber', { round: frame.round })}
    </p>
  </header>
  <BoardFit>
    <div class={{ choosing }}>
      {#if choosing}
        <OfferCards
          scenario={story.scenario}
          ledger={choosing}
          onchoose={(offer) => table.act({ type: 'choice', offer })}
        />
      {:else}
        <Board
          {frame}
          legal={table.legal}
          onmove={(move) => table.act({ type: 'move', move })}
          onpress={() => rolls && chance()}
        />
      {/if}
    </div>
  </BoardFit>
  <p class="prompt">{thrown} {prompt}</p>
  <div class="actions">
    {#if !table.over}
      <Button
        icon={table.lapse ? Square : FastForward}
        label={t(table.lapse ? 'play.stop' : 'play.finish.citizens')}
        onclick={() => (table.lapse ? table.stop() : table.playOn('life'))}
      />
    {/if}
    {#if next}<Button kind="primary" label={next.label} onclick={next.run} />{/if}
  </div>
  <Spoken sentences={[thrown, prompt].filter(Boolean)} />
</section>

<style>
  section {
    display: grid;
    grid-template: 'head' auto 'floor' minmax(0, 1fr) 'prompt' 2.8rem 'actions' 3.6rem / minmax(
        0,
        1fr
      );
    gap: 0.4rem 1.2rem;
    padding: 0.5rem 0.8rem;
    border-radius: 0.6rem;
  }

  .choosing {
    max-height: 100cqh;
    overflow-y: auto;
    font-size: 0.85rem;
  }

  .won {
    background: color-mix(in srgb, var(--gold) 45%, var(--paper));
  }

  header {
    display: flex;
    grid-area: head;
    align-items: baseline;
    justify-content: center;
    gap: 0.2rem 1rem;
  }

  h2 {
    overflow: hidden;
    color: var(--xin);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  header p {
    flex: none;
  }

  .prompt {
    grid-area: prompt;
    place-self: center;
    font: 480 1.1rem / 1.15 var(--serif);
    text-align: center;
    text-wrap: balance;
  }

  .actions {
    display: grid;
    grid-area: actions;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }

  .actions > :global(button) {
    padding-inline: 0.6rem;
    font-size: 1rem;
  }

  @container screen (orientation: portrait) {
    section {
      grid-template:
        'floor head' auto 'floor prompt' 1fr 'floor actions' 8rem / minmax(0, 1fr)
        14rem;
    }

    header {
      flex-direction: column;
      align-items: stretch;
      text-align: center;
    }

    h2 {
      overflow-wrap: anywhere;
      white-space: normal;
    }

    .actions {
      grid-template: 1fr 1fr / 1fr;
    }
  }
</style>
