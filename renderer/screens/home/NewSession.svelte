<script lang="ts">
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
  import { t } from '../../base/messages';
  import { mode } from '../../base/settings.svelte';
  import SetupBoard from '../../games/SetupBoard.svelte';
  import { presenterOf } from '../../table/presenter';
  import { playOnTwoDevices } from '../../table/start';
  import Button from '../../ui/widgets/Button.svelte';
  import Choice from '../../ui/widgets/Choice.svelte';
  import Field from '../../ui/widgets/Field.svelte';
  import LevelField from '../../ui/widgets/LevelField.svelte';
  import Page from '../../ui/widgets/Page.svelte';
  import RealChoice from '../../ui/widgets/RealChoice.svelte';
  import SeedField, { parseSeed } from '../../ui/widgets/SeedField.svelte';
  import Toggle from '../../ui/widgets/Toggle.svelte';
  import SeatFields from './SeatFields.svelte';
  import { canPair, PAIRINGS, startPaired, type Pairing } from './twin-start';

  let { game, scenario }: { game: GameName; scenario?: string } = $props();

  const presenter = $derived(presenterOf({ game }));
  const words = $derived(presenter.words());
  let setup = $derived(presenter.usual(scenario));
  const players = $state<Players>({
    white: { name: '' },
    black: { name: '', level: defaultLevel('black') },
  });
  let chosen = $state<Pairing>('alone');
  let real = $state<Real>();
  const atBoard = $derived(real === 'board');
  const pairable = $derived(canPair(setup) && !real);
  const pairing = $derived(pairable ? chosen : 'alone');
  const racers = $state<[string, string]>(['', '']);
  let hidesHelp = $state(false);
  const together = $derived(pairing !== 'race' && !atBoard && twoPeople(players));
  const unaided = $derived((together && hidesHelp) || undefined);
  let seedText = $state('');
  const seed = $derived(parseSeed(seedText));

  function bring(brought: Real | undefined): void {
    real = brought;
    setup = presenter.forDice?.(setup, brought !== undefined) ?? setup;
  }

  function start(event: SubmitEvent): void {
    event.preventDefault();
    const people = { white: { name: players.white.name }, black: { name: players.black.name } };
    if (seed !== null)
      void startPaired(
        pairing,
        { setup, players: atBoard ? people : players, unaided, seed, real },
        racers,
      );
  }
</script>

<Page title={words.name} lead={words.pitch}>
  <form id="new-session" onsubmit={start}>
    <div class="picture"><SetupBoard {setup} /></div>
    <div class="stack">
      <RealChoice board={!!moduleOf(setup).entersRounds} bind:value={() => real, bring} />
      {#if pairable}
        <Choice
          label={t('twin.pairing')}
          hideLabel
          bind:value={chosen}
          options={PAIRINGS.map((value) => ({ value, label: t(`twin.pairing.${value}`) }))}
        />
        {#if pairing !== 'alone'}<p class="quiet">{t(`twin.about.${pairing}`)}</p>{/if}
      {/if}
      <section class="card columns" aria-label={t('new.players')}>
        {#if pairing === 'race'}
          <div class="stack">
            {#each [0, 1] as seat (seat)}
              <Field label={t('race.player', { seat: seat + 1 })}>
                <input maxlength={NAME_LENGTH} bind:value={racers[seat]} />
              </Field>
            {/each}
          </div>
          <LevelField
            label={t('new.level', { side: words.sides.black })}
            bind:value={
              () => players.black.level ?? defaultLevel('black'),
              (level) => (players.black = { name: '', level })
            }
          />
        {:else}
          {#each SIDES as side (side)}
            <SeatFields {side} title={words.sides[side]} {atBoard} bind:player={players[side]} />
          {/each}
        {/if}
      </section>
      <div class="card stack">
        <presenter.Fields bind:setup choice={scenario} />
        {#if together}<Toggle label={t('help.without')} bind:checked={hidesHelp} />{/if}
        <SeedField bind:value={seedText} hint={t('new.seedHint')} />
      </div>
    </div>
  </form>
  {#snippet actions()}
    {#if together && pairing === 'alone' && !real && !mode.exhibit}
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
    flex: 1;
    grid-template-columns: 2fr 3fr;
    align-items: center;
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
