<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import { SIDES } from '../../../engine/chess/pieces';
  import { moduleOf, type GameName } from '../../../engine/games/games';
  import {
    defaultLevel,
    NAME_LENGTH,
    twoPeople,
    type Players,
    type Real,
  } from '../../../engine/games/session';
  import { call } from '../../base/api';
  import { t } from '../../base/messages';
  import { mode } from '../../base/settings.svelte';
  import SetupBoard from '../../games/SetupBoard.svelte';
  import { presenterOf } from '../../table/presenter';
  import { enterSession, playOnTwoDevices } from '../../table/start';
  import Button from '../../ui/widgets/Button.svelte';
  import Choice from '../../ui/widgets/Choice.svelte';
  import Field from '../../ui/widgets/Field.svelte';
  import LevelField from '../../ui/widgets/LevelField.svelte';
  import Page from '../../ui/widgets/Page.svelte';
  import SeedField, { parseSeed } from '../../ui/widgets/SeedField.svelte';
  import Toggle from '../../ui/widgets/Toggle.svelte';
  import SeatFields from './SeatFields.svelte';
  import { raceScenario } from './twin-race';

  let { game, scenario }: { game: GameName; scenario?: string } = $props();

  const presenter = $derived(presenterOf({ game }));
  const words = $derived(presenter.words());
  let setup = $derived(presenter.usual(scenario));
  const players = $state<Players>({
    white: { name: '' },
    black: { name: '', level: defaultLevel('black') },
  });
  let unfolded = $state(false);

  type Way = 'screen' | 'race' | Real;
  const raced = $derived(raceScenario(setup));
  const ways = $derived<{ value: Way; label: string }[]>([
    { value: 'screen', label: t('referee.onScreen') },
    ...(raced ? [{ value: 'race' as const, label: t('race.title') }] : []),
    { value: 'dice', label: t('referee.diceLabel') },
    ...(moduleOf(setup).entersRounds
      ? [{ value: 'board' as const, label: t('referee.boardLabel') }]
      : []),
  ]);
  let chosen = $state<Way>('screen');
  const way = $derived(chosen === 'race' && !raced ? 'screen' : chosen);
  const real = $derived(way === 'dice' || way === 'board' ? way : undefined);
  const atBoard = $derived(way === 'board');
  const racers = $state<[string, string]>(['', '']);
  const entropy = $derived(players.black.level ?? defaultLevel('black'));
  let hidesHelp = $state(false);
  const together = $derived(way !== 'race' && !atBoard && twoPeople(players));
  const unaided = $derived((together && hidesHelp) || undefined);
  let seedText = $state('');
  const seed = $derived(parseSeed(seedText));

  function choose(next: Way): void {
    chosen = next;
    setup = presenter.forDice?.(setup, real !== undefined) ?? setup;
  }

  function start(event: SubmitEvent): void {
    event.preventDefault();
    if (seed === null) return;
    const people = { white: { name: players.white.name }, black: { name: players.black.name } };
    void enterSession(() =>
      way === 'race' && raced
        ? call('twin.race', { scenario: raced, names: racers, entropy, seed })
        : call('play.start', { setup, players: atBoard ? people : players, unaided, seed, real }),
    );
  }
</script>

<Page title={words.name} lead={words.pitch}>
  <form id="new-session" onsubmit={start}>
    <div class="picture"><SetupBoard {setup} /></div>
    <div class="stack">
      <section class="card columns" aria-label={t('new.players')}>
        {#if way === 'race'}
          <div class="stack">
            {#each [0, 1] as seat (seat)}
              <Field label={t('race.player', { seat: seat + 1 })}>
                <input maxlength={NAME_LENGTH} bind:value={racers[seat]} />
              </Field>
            {/each}
          </div>
          <LevelField
            label={t('new.level', { side: words.sides.black })}
            bind:value={() => entropy, (level) => (players.black = { name: '', level })}
          />
        {:else}
          {#each SIDES as side (side)}
            <SeatFields {side} title={words.sides[side]} {atBoard} bind:player={players[side]} />
          {/each}
        {/if}
      </section>
      {#if presenter.Fields}
        <div class="card stack"><presenter.Fields bind:setup choice={scenario} /></div>
      {/if}
      {#if together}<Toggle label={t('help.without')} bind:checked={hidesHelp} />{/if}
      <div>
        <Button
          kind="quiet"
          icon={unfolded ? ChevronUp : ChevronDown}
          label={t('new.more')}
          aria-expanded={unfolded}
          disabled={seed === null}
          onclick={() => (unfolded = !unfolded)}
        />
      </div>
      {#if unfolded}
        <div class="card stack" {@attach (card) => card.scrollIntoView({ block: 'nearest' })}>
          <Choice label={t('new.more')} hideLabel options={ways} bind:value={() => way, choose} />
          {#if way !== 'screen'}
            <p class="quiet">{t(real ? `referee.${real}About` : 'race.about')}</p>
          {/if}
          {#if presenter.MoreFields}<presenter.MoreFields bind:setup />{/if}
          <SeedField bind:value={seedText} hint={t('new.seedHint')} />
        </div>
      {/if}
    </div>
  </form>
  {#snippet actions()}
    {#if together && !real && !mode.exhibit}
      <Button
        icon={Smartphone}
        label={t('pair.title')}
        disabled={seed === null}
        onclick={() => playOnTwoDevices({ setup, players, unaided, seed: seed ?? undefined })}
      />
    {/if}
    <Button
      kind="primary"
      type="submit"
      form="new-session"
      label={t('new.start')}
      disabled={seed === null}
    />
  {/snippet}
</Page>

<style>
  form {
    display: grid;
    grid-template-columns: 2fr 3fr;
    align-items: start;
    gap: 2rem;
  }

  section {
    --column: 14rem;
  }

  .picture {
    position: sticky;
    inset-block: 0;
    border: 0.5rem solid var(--ink);
    border-radius: 0.3rem;
    box-shadow: var(--shadow);
  }

  @container screen (orientation: portrait) {
    form {
      grid-template-columns: 1fr;
    }

    .picture {
      position: static;
      justify-self: center;
      width: 34rem;
    }
  }
</style>
