<!-- The open room, as its teacher runs it. -->
<script lang="ts">
  import ClipboardList from '@lucide/svelte/icons/clipboard-list';
  import Power from '@lucide/svelte/icons/power';
  import Presentation from '@lucide/svelte/icons/presentation';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { call } from '../../../base/api';
  import { isolated, list, t } from '../../../base/messages';
  import { room } from '../../../base/room.svelte';
  import { go, type Route } from '../../../base/router.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import Dialog from '../../../ui/widgets/Dialog.svelte';
  import Page from '../../../ui/widgets/Page.svelte';
  import Toggle from '../../../ui/widgets/Toggle.svelte';
  import Checklist from './Checklist.svelte';
  import Controls from './Controls.svelte';
  import { display, now } from './display.svelte';
  import Joining from './Joining.svelte';
  import Match from './Match.svelte';
  import TeamCard from './TeamCard.svelte';
  import TeamDialog from './TeamDialog.svelte';
  import Timer from './Timer.svelte';
  import { labelInWords } from './wording';

  /** How long a class may take to find the address, before something is likely to be wrong. */
  const PATIENCE = 60_000;

  const view = $derived(room.view);
  const teams = $derived(view?.teams ?? []);
  const done = $derived(teams.filter(({ step }) => step === 'done').length);
  const held = $derived(teams.filter((team) => team.held).length);
  const allDone = $derived(done > 0 && done === teams.length);
  const deserted = $derived(
    view !== null &&
      view.arriving === 0 &&
      !allDone &&
      teams.every(({ connection }) => connection !== 'connected') &&
      now() - Math.max(view.openedAt, ...teams.map(({ activeAt }) => activeAt)) > PATIENCE,
  );
  let chosen = $state<string>();
  const opened = $derived(teams.find(({ id }) => id === chosen));
  let closing = $state(false);

  /** Kept, since a room that has closed no longer says whose it was. */
  let origin: Route = { screen: 'classroom' };
  $effect(() => {
    if (view?.lesson) origin = { screen: 'class', lesson: view.lesson.id };
    if (view?.match) origin = { screen: 'home' };
    if (!view && room.known) go(origin);
  });
</script>

{#if view?.match}
  <Match {view} match={view.match} />
{:else if view}
  {const { lesson, controls, removed, arriving } = $derived(view)}
  <Page
    title={lesson ? t('room.of', { group: lesson.group }) : t('room.title')}
    lead={lesson ? isolated(lesson.title) : undefined}
    back={() => go(origin)}
  >
    <div class="columns">
      <Joining {view} />
      <section class="card stack" aria-label={t('room.controls')}><Controls {view} /></section>
    </div>

    {#if deserted}
      <section class="card stack">
        <h2 aria-live="polite">{t('room.nobody')}</h2>
        <Checklist {view} />
      </section>
    {/if}

    <section class="stack">
      <div class="row">
        <h2>{t('room.teams', { count: teams.length })}</h2>
        <p role="status">
          {[
            allDone ? t('room.allDone') : done > 0 && t('room.done', { count: done }),
            held > 0 && t('room.heldCount', { count: held }),
            arriving > 0 && t('room.arriving', { count: arriving }),
          ]
            .filter(Boolean)
            .join(' · ')}
        </p>
        <Toggle
          label={t('room.names')}
          bind:checked={() => !display.discreet, (shown) => (display.discreet = !shown)}
        />
      </div>
      <ul class={['teams', { few: teams.length <= 3, many: teams.length > 12 }]}>
        {#each teams as team (team.id)}
          <li>
            <TeamCard
              {team}
              among={teams.length}
              waiting={controls.paused || team.held}
              onclick={() => (chosen = team.id)}
            />
          </li>
        {/each}
      </ul>
      {#if teams.length === 0 && !deserted}<p class="empty">{t('room.empty')}</p>{/if}
      {#each removed as team (team.id)}
        <div class="row quiet">
          <Button
            icon={UserPlus}
            label={t('room.bringBack', { team: labelInWords(team) })}
            onclick={() => call('room.bringBack', team.id)}
          />
          <p>{display.discreet ? '' : list(team.nicknames)}</p>
        </div>
      {/each}
    </section>

    {#snippet actions()}
      <Timer />
      <Button icon={Power} label={t('room.close')} onclick={() => (closing = true)} />
      {#if lesson}
        <Button
          kind={allDone ? 'primary' : 'plain'}
          icon={ClipboardList}
          label={t('debrief.title')}
          onclick={() => go({ screen: 'debrief', lesson: lesson.id })}
        />
      {/if}
      <Button
        kind={allDone ? 'plain' : 'primary'}
        icon={Presentation}
        label={t('debrief.project')}
        onclick={() => go({ screen: 'room-projector' })}
      />
    {/snippet}
  </Page>

  {#if opened}<TeamDialog team={opened} onclose={() => (chosen = undefined)} />{/if}
  {#if closing}
    <Dialog
      title={t('room.close')}
      confirm={{ label: t('room.close'), run: () => void call('room.close') }}
      onclose={() => (closing = false)}
    >
      <p>{t('room.closeHint')}</p>
    </Dialog>
  {/if}
{/if}

<style>
  h2 {
    font-size: 1.4rem;
  }

  .columns {
    --column: 27rem;
  }

  .row p {
    flex: 1;
  }

  .teams {
    --board: 6.5rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(var(--board) + 11rem, 100%), 1fr));
    gap: 0.5rem;
  }

  .few {
    --board: 11rem;
  }

  .many {
    --board: 4.8rem;
    --lines: 1;
  }

  /* Of hundreds, only those in sight are laid out. */
  .many li {
    content-visibility: auto;
    contain-intrinsic-height: auto 6.5rem;
    overflow-clip-margin: 0.4rem;
  }
</style>
