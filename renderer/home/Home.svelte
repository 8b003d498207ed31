<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Clock from '@lucide/svelte/icons/clock';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Info from '@lucide/svelte/icons/info';
  import Landmark from '@lucide/svelte/icons/landmark';
  import Play from '@lucide/svelte/icons/play';
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import { call } from '../app/api';
  import DisplayButton from '../app/DisplayButton.svelte';
  import { takeFocus } from '../app/focus';
  import { go } from '../app/router.svelte';
  import { dateTime, t } from '../messages';
  import { pairing, sessionTitle } from '../play/names';
  import Button from '../widgets/Button.svelte';
  import GameCard from './GameCard.svelte';
  import { DEFAULT_SETUPS } from './setups';

  const MENU = [
    { screen: 'history', icon: Clock },
    { screen: 'simulator', icon: ChartLine },
    { screen: 'scenarios', icon: Sliders },
    { screen: 'classroom', icon: GraduationCap },
    { screen: 'staff', icon: Landmark },
    { screen: 'about', icon: Info },
  ] as const;
</script>

<main>
  <header>
    <p class="eyebrow">{t('home.eyebrow')}</p>
    <h1 tabindex="-1" {@attach takeFocus}>{t('home.title')}</h1>
  </header>

  <div class="games">
    {#each Object.values(DEFAULT_SETUPS) as setup (setup.game)}<GameCard {setup} />{/each}
  </div>

  <ul>
    {#await call('play.unfinished') then sessions}
      {#each sessions as session (session.id)}
        <li>
          <button class="card" onclick={() => go({ screen: 'play', id: session.id })}>
            <Play />
            <span>
              <strong>{t('home.continue')} · {sessionTitle(session)}</strong>
              <span class="quiet">
                {pairing(session)}
                {#if session.setup.game === 'citizens'}· {t('roundNumber', {
                    round: session.round,
                  })}{/if} · {dateTime(session.updatedAt)}
              </span>
            </span>
          </button>
        </li>
      {/each}
    {/await}
  </ul>

  <nav class="row" aria-label={t('home.menu')}>
    {#each MENU as { screen, icon } (screen)}
      <Button kind="quiet" {icon} label={t(`${screen}.title`)} onclick={() => go({ screen })} />
    {/each}
    <DisplayButton kind="quiet" />
  </nav>
</main>

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
    gap: 1.3rem;
    height: 100%;
  }

  header {
    padding: 1.8rem 2rem 0.4rem;
    text-align: center;
  }

  h1 {
    margin-top: 0.4rem;
    font-size: 3.6rem;
    font-style: italic;
    font-weight: 400;
  }

  .games {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 3rem;
    padding: 0 max(3rem, 50vw - 40rem);
  }

  ul {
    display: flex;
    justify-content: center;
    gap: 0.7rem;
    padding: 0 3rem;
  }

  li {
    flex: 0 1 29rem;
    min-width: 0;
  }

  li button {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    width: 100%;
    padding: 0.5rem 1rem;
    text-align: left;
  }

  li button:hover {
    border-color: var(--ink);
  }

  li :global(svg) {
    color: var(--xin);
    fill: currentcolor;
  }

  li span,
  strong {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  nav {
    justify-content: center;
    gap: 0;
    padding: 0.6rem;
    border-top: 1px solid var(--line);
    background: var(--wash);
  }

  nav > :global(button) {
    padding-inline: min(1.1rem, 0.9cqw);
  }

  @container screen (orientation: portrait) {
    header {
      padding: 6rem 2rem 2rem;
    }

    .games {
      grid-auto-flow: row;
      grid-auto-rows: 1fr;
    }

    ul {
      flex-direction: column;
    }

    li {
      flex: none;
    }
  }
</style>
