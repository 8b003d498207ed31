<script lang="ts">
  import Signpost from '@lucide/svelte/icons/signpost';
  import { t } from '../../../base/messages';
  import { go } from '../../../base/router.svelte';
  import { settings } from '../../../base/settings.svelte';
  import { reach } from '../../../base/visit';
  import SetupBoard from '../../../games/SetupBoard.svelte';
  import { presenterOf } from '../../../table/presenter';
  import Button from '../../../ui/widgets/Button.svelte';
  import DisplayButton from '../../../ui/widgets/DisplayButton.svelte';
  import Page from '../../../ui/widgets/Page.svelte';
  import { beginChoices, offeredSetups, playAsVisitor } from '../offer';

  reach('menu');
</script>

<Page title={t('menu.title')}>
  <div class="offer">
    {#if settings.exhibit.choices}
      <section class="card" aria-label={t('choices.title')}>
        <div class="picture"><div class="signpost"><Signpost stroke-width="0.8" /></div></div>
        <h2 class="clamped">{t('choices.title')}</h2>
        <p class="clamped">{t('choices.pitch')} {t('choices.lead')}</p>
        <div class="row">
          <Button kind="primary" label={t('choices.begin')} onclick={beginChoices} />
        </div>
      </section>
    {/if}
    {#each offeredSetups() as setup, index (index)}
      {const title = $derived(presenterOf(setup).title(setup))}
      <section class="card" aria-label={title}>
        <div class="picture"><div><SetupBoard {setup} /></div></div>
        <h2 class="clamped">{title}</h2>
        <p class="clamped">
          {presenterOf(setup).blurb(setup)}
        </p>
        <div class="row">
          <Button kind="primary" label={t('menu.alone')} onclick={() => playAsVisitor(setup)} />
          <Button label={t('menu.together')} onclick={() => playAsVisitor(setup, true)} />
        </div>
      </section>
    {/each}
  </div>
  {#snippet actions()}
    {const [setup] = $derived(offeredSetups())}
    {#if setup}<Button
        label={t('rules.title')}
        onclick={() => go({ screen: 'rules', game: setup.game, setup })}
      />{/if}
    <DisplayButton kind="plain" />{/snippet}
</Page>

<style>
  /* It takes the height that is left and the boards give way, so every Play button is in sight. */
  .offer {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 27rem);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 24.4rem) auto auto auto;
    place-content: center;
    gap: 0.7rem min(1.2rem, 1.2cqw);
    contain: size;
  }

  section {
    display: grid;
    grid-row: 1 / -1;
    grid-template: subgrid / minmax(0, 1fr);
    padding: min(1.3rem, 1.3cqw);
  }

  .picture {
    display: grid;
    place-items: center;
    container-type: size;
  }

  .picture div {
    width: 100cqmin;
  }

  .signpost {
    display: grid;
    place-content: center;
    aspect-ratio: 1;
    background: var(--gold);
    font-size: 55cqmin;
  }

  h2 {
    --lines: 3;
    font-size: min(1.7rem, 2.2cqw);
    line-height: 1.2;
  }

  p {
    --lines: 7;
    align-self: start;
    line-height: 1.3;
  }

  .row > :global(button) {
    flex: 1 1 auto;
    padding-inline: 0.6rem;
  }

  @container screen (orientation: portrait) {
    .offer {
      grid-auto-flow: row;
      grid-auto-rows: minmax(0, 22.6rem);
      grid-template: none / minmax(0, 1fr);
    }

    section {
      grid-row: auto;
      grid-template: auto minmax(0, 1fr) auto / minmax(0, 2fr) minmax(0, 3fr);
      gap: 0.4rem 1.4rem;
      padding: 0.9rem;
    }

    .picture {
      grid-row: 1 / -1;
    }

    h2 {
      --lines: 2;
      font-size: min(1.7rem, 3.2cqw);
    }

    p {
      --lines: 4;
      max-height: 100%;
    }
  }
</style>
