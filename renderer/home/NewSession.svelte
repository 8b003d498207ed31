<script lang="ts">
  import { SIDES } from '../../engine/chess/pieces';
  import { DEFAULT_SCENARIO } from '../../engine/citizens/scenarios';
  import type { Setup } from '../../engine/games';
  import { defaultLevel, type Players } from '../../engine/session';
  import OptionFields from '../bartleby/OptionFields.svelte';
  import { t } from '../messages';
  import { startSession } from '../play/start';
  import { describe, library, origin, scenarioOptions } from '../scenarios/library.svelte';
  import Button from '../widgets/Button.svelte';
  import Page from '../widgets/Page.svelte';
  import Select from '../widgets/Select.svelte';
  import SeatFields from './SeatFields.svelte';
  import SeedField, { parseSeed } from './SeedField.svelte';
  import SetupBoard from './SetupBoard.svelte';
  import { DEFAULT_SETUPS } from './setups';

  let { game, scenario = DEFAULT_SCENARIO }: { game: Setup['game']; scenario?: string } = $props();

  let scenarioId = $derived(scenario);
  let options = $state({ ...DEFAULT_SETUPS.bartleby.options });
  const setup = $derived<Setup>(
    game === 'citizens' ? { game, scenario: library()[scenarioId] } : { game, options },
  );
  const players = $state<Players>({
    white: { name: '' },
    black: { name: '', level: defaultLevel('black') },
  });
  let seedText = $state('');
  const seed = $derived(parseSeed(seedText));

  function start(event: SubmitEvent): void {
    event.preventDefault();
    if (seed !== null) void startSession({ setup, players, seed });
  }
</script>

<Page title={t(`game.${game}`)} lead={t(`home.${game}.pitch`)}>
  <form id="new-session" onsubmit={start}>
    <div class="picture"><SetupBoard {setup} /></div>
    <div class="stack">
      <section class="card columns" aria-label={t('new.players')}>
        {#each SIDES as side (side)}
          <SeatFields {side} title={t(`side.${game}.${side}`)} bind:player={players[side]} />
        {/each}
      </section>
      <div class="card stack">
        {#if setup.game === 'bartleby'}<OptionFields bind:options />{:else}
          <Select label={t('scenario')} bind:value={scenarioId} options={scenarioOptions()} />
          <p class="quiet">
            <strong>{t(`scenarios.${origin(scenarioId)}`)}.</strong>
            {describe(setup.scenario).description}
          </p>{/if}<SeedField bind:value={seedText} hint={t('new.seedHint')} />
      </div>
    </div>
  </form>
  {#snippet actions()}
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
    border: 0.5rem solid var(--ink);
    border-radius: 0.3rem;
    box-shadow: var(--shadow);
  }

  @container screen (orientation: portrait) {
    form {
      grid-template-columns: 1fr;
    }

    .picture {
      justify-self: center;
      width: 34rem;
    }
  }
</style>
