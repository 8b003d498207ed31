<script lang="ts">
  import type { GameName } from '../../../engine/games/games';
  import { t } from '../../base/messages';
  import { go } from '../../base/router.svelte';
  import SetupBoard from '../../games/SetupBoard.svelte';
  import { presenterOf } from '../../table/presenter';
  import Button from '../../ui/widgets/Button.svelte';

  let { game }: { game: GameName } = $props();
  const presenter = $derived(presenterOf({ game }));
  const words = $derived(presenter.words());
</script>

<section aria-label={words.name}>
  <div class="picture"><div><SetupBoard setup={presenter.usual()} /></div></div>
  <div class="stack">
    <h2 style:color={presenter.colour}>{words.name}</h2>
    <p class="lead">{words.pitch}</p>
    <div class="row">
      <Button kind="primary" label={words.begin} onclick={() => go({ screen: 'new', game })} />
      <Button label={t('rules.title')} onclick={() => go({ screen: 'rules', game })} />
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 1.15fr 1fr;
    align-items: center;
    gap: 1.8rem;
    min-height: 0;
  }

  .picture {
    display: grid;
    place-items: center end;
    height: 100%;
    container-type: size;
  }

  .picture div {
    width: 100cqmin;
    border: 0.5rem solid var(--ink);
    border-radius: 0.3rem;
    box-shadow: var(--shadow);
  }

  .stack {
    --gap: 0.4rem;
  }

  h2 {
    font-size: 1.9rem;
  }

  .lead {
    max-width: 38rem;
    margin-inline: auto;
    font-size: 1.05rem;
    text-wrap: balance;
  }

  .row {
    margin-top: 0.5rem;
  }

  @container screen (orientation: landscape) {
    section {
      grid-row: span 2;
      grid-template: subgrid / minmax(0, 1fr);
      align-items: stretch;
      gap: 1rem;
      text-align: center;
    }

    .lead {
      flex: 1;
    }

    .picture,
    .row {
      justify-content: center;
      justify-items: center;
    }
  }
</style>
