<script lang="ts">
  import type { Setup } from '../../engine/games';
  import { go } from '../app/router.svelte';
  import { t } from '../messages';
  import Button from '../widgets/Button.svelte';
  import SetupBoard from './SetupBoard.svelte';

  let { setup }: { setup: Setup } = $props();
  const { game } = $derived(setup);
</script>

<section class={game} aria-label={t(`game.${game}`)}>
  <div class="picture"><div><SetupBoard {setup} /></div></div>
  <div class="stack">
    <h2>{t(`game.${game}`)}</h2>
    <p class="lead">{t(`home.${game}.pitch`)}</p>
    <div class="row">
      <Button
        kind="primary"
        label={t(`home.${game}.new`)}
        onclick={() => go({ screen: 'new', game })}
      />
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
    color: var(--entropy);
    font-size: 2.3rem;
  }

  .citizens h2 {
    color: var(--xin);
  }

  .lead {
    max-width: 38rem;
    margin-inline: auto;
    font-size: 1.15rem;
  }

  .row {
    margin-top: 0.5rem;
  }

  @container screen (orientation: landscape) {
    section {
      grid-template: minmax(0, 1fr) auto / 1fr;
      gap: 1.4rem;
      text-align: center;
    }

    .picture,
    .row {
      justify-content: center;
      justify-items: center;
    }
  }
</style>
