<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Info from '@lucide/svelte/icons/info';
  import Landmark from '@lucide/svelte/icons/landmark';
  import Play from '@lucide/svelte/icons/play';
  import Signpost from '@lucide/svelte/icons/signpost';
  import { inLesson } from '../../../engine/classroom/team';
  import { GAME_NAMES } from '../../../engine/games/games';
  import { call } from '../../base/api';
  import { takeFocus } from '../../base/focus';
  import { dateTime, t } from '../../base/messages';
  import { go } from '../../base/router.svelte';
  import { pairing, sessionTitle } from '../../table/names';
  import { presenterOf } from '../../table/presenter';
  import { resume } from '../../table/start';
  import Button from '../../ui/widgets/Button.svelte';
  import DisplayButton from '../../ui/widgets/DisplayButton.svelte';
  import Door from './Door.svelte';
  import GameCard from './GameCard.svelte';
  import LaboratoryButton from './LaboratoryButton.svelte';
</script>

<main class="home">
  <header>
    <p class="eyebrow">{t('home.eyebrow')}</p>
    <h1 tabindex="-1" {@attach takeFocus}>{t('home.title')}</h1>
  </header>

  <div class="ways">
    <div class="play">
      <Door
        gold
        icon={Signpost}
        title={t('choices.title')}
        about={t('choices.pitch')}
        onclick={() => go({ screen: 'choices' })}
      />
      <div class="games">
        {#each GAME_NAMES as game (game)}<GameCard {game} />{/each}
      </div>
    </div>
    <div class="host">
      <Door
        icon={GraduationCap}
        title={t('classroom.title')}
        about={t('home.teach')}
        onclick={() => go({ screen: 'classroom' })}
      />
      <Door
        icon={Landmark}
        title={t('staff.title')}
        about={t('home.exhibit')}
        onclick={() => go({ screen: 'staff' })}
      />
    </div>
  </div>

  <ul>
    {#await call('play.unfinished') then sessions}
      {#each sessions as session (session.id)}
        <li>
          <button class="card" onclick={() => resume(session)}>
            <Play />
            <span>
              <strong>{t('home.continue')} · {sessionTitle(session)}</strong>
              <span class="quiet">
                <!-- A teacher may be projecting this screen. -->
                {inLesson(session) ? t('classroom.title') : pairing(session)}
                {#if presenterOf(session.setup).hasRounds}· {t('roundNumber', {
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
    <Button
      kind="quiet"
      icon={Clock}
      label={t('history.title')}
      onclick={() => go({ screen: 'history' })}
    />
    <LaboratoryButton />
    <Button
      kind="quiet"
      icon={Info}
      label={t('about.short')}
      onclick={() => go({ screen: 'about' })}
    />
    <DisplayButton kind="quiet" />
  </nav>
</main>

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
    gap: 1rem;
    height: 100%;
  }

  header {
    padding: 1.4rem 2rem 0.4rem;
    text-align: center;
  }

  h1 {
    margin-top: 0.4rem;
    font-size: 3.2rem;
    font-style: italic;
    font-weight: 400;
  }

  .ways {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 3.2fr) minmax(0, 1fr);
    gap: 2rem;
    padding: 0 max(2rem, 50vw - 42rem);
  }

  .play {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 1.3rem;
  }

  .games {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 1.5rem;
  }

  .host {
    --door-direction: column;
    --door-align: center;
    --door-icon: 3.4rem;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-rows: 1fr;
    gap: 1rem;
  }

  ul {
    display: flex;
    justify-content: center;
    gap: 0.7rem;
    padding: 0 2rem;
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
    text-align: start;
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

  @container screen (orientation: landscape) {
    .games {
      grid-template-rows: minmax(0, 1fr) auto;
    }
  }

  @container screen (orientation: portrait) {
    header {
      padding: 3rem 2rem 1rem;
    }

    .ways {
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    }

    .host {
      --door-icon: 2.4rem;
      grid-auto-flow: column;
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
