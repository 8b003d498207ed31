<script lang="ts">
  import DisplayButton from '../app/DisplayButton.svelte';
  import SetupBoard from '../home/SetupBoard.svelte';
  import { authored, t } from '../messages';
  import { describe } from '../scenarios/library.svelte';
  import Button from '../widgets/Button.svelte';
  import Page from '../widgets/Page.svelte';
  import { offeredSetups } from './offer';
  import { playAsVisitor, reach, resetExhibit } from './visit';

  reach('menu');
</script>

<Page title={t('menu.title')} back={resetExhibit}>
  <div class="offer">
    {#each offeredSetups() as setup, index (index)}
      {const title = $derived(
        setup.game === 'citizens' ? authored(setup.scenario.name) : t('game.bartleby'),
      )}
      <section class="card" aria-label={title}>
        <SetupBoard {setup} />
        <div class="stack">
          <h2>{title}</h2>
          <p>
            {setup.game === 'citizens'
              ? describe(setup.scenario).description
              : t('home.bartleby.pitch')}
          </p>
          <div class="row">
            <Button kind="primary" label={t('menu.alone')} onclick={() => playAsVisitor(setup)} />
            <Button label={t('menu.together')} onclick={() => playAsVisitor(setup, true)} />
          </div>
        </div>
      </section>
    {/each}
  </div>
  {#snippet actions()}<DisplayButton kind="plain" />{/snippet}
</Page>

<style>
  .offer {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(17rem, 27rem));
    justify-content: center;
    gap: 1.2rem;
    margin-block: auto;
  }

  @container screen (orientation: landscape) {
    .offer {
      grid-auto-columns: minmax(0, 27rem);
      grid-auto-flow: column;
      grid-template-columns: none;
    }
  }

  section {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 1rem;
  }

  p {
    flex: 1;
  }

  .row > :global(button) {
    flex: 1 1 auto;
  }

  @container screen (orientation: portrait) {
    .offer {
      grid-template-columns: 1fr;
    }

    section {
      grid-template: auto / 20rem minmax(0, 1fr);
      gap: 1.6rem;
      font-size: 1.15rem;
    }
  }
</style>
