<!-- Behind the PIN of a classroom kiosk. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import { call, listen, type Output } from '../../../base/api';
  import { list, t } from '../../../base/messages';
  import { go, goHome, orGoHome } from '../../../base/router.svelte';
  import { forgetVisitor } from '../../../base/settings.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import Page from '../../../ui/widgets/Page.svelte';
  import FolderStatus from '../teacher/FolderStatus.svelte';
  import NotErased from '../teacher/NotErased.svelte';
  import { lessonTitle, teamName } from '../debrief/wording';
  import { nameOf } from './wording';

  let here = $state.raw<Output<'kiosk.teams'>>();
  let path = $state<string | null>(null);

  async function read(): Promise<void> {
    here = await orGoHome(call('kiosk.teams'));
    ({ path } = await call('folder.state'));
  }
  void read();
  $effect(() => listen('folder', read));

  async function open(team: string): Promise<void> {
    await call('kiosk.seat', { team });
    goHome();
  }

  async function unlock(): Promise<void> {
    await call('kiosk.unlock');
    await forgetVisitor();
    go({ screen: 'classroom' });
  }
</script>

{#if here}
  <Page title={t('kiosk.title')} lead={t('kiosk.lead')}>
    <NotErased />
    <section class="card stack">
      <h2>{t('folder.title')}</h2>
      <div class="line">
        <p>{path ?? t('folder.none')}</p>
        <Button
          icon={FolderOpen}
          label={t('folder.choose')}
          onclick={() => call('folder.choose')}
        />
      </div>
      <FolderStatus />
    </section>
    <section class="card stack">
      <h2>{t('kiosk.teams')}</h2>
      {#each here.lessons as lesson (lesson.id)}
        {const teams = $derived(here.teams.filter((team) => team.lesson === lesson.id))}
        {#if teams.length > 0}
          <h3><bdi>{lesson.group}</bdi> · <bdi>{lessonTitle(lesson)}</bdi></h3>
        {/if}
        {#each teams as team (team.id)}
          <div class="line">
            <strong>{team.code}</strong>
            <p>{teamName(team)} · {list(team.students.map((_, place) => nameOf(team, place)))}</p>
            <span class="quiet">{t(team.finished ? 'room.step.done' : 'kiosk.unfinished')}</span>
            <Button label={t('kiosk.open')} onclick={() => open(team.id)} />
          </div>
        {/each}
      {/each}
      {#if here.teams.length === 0}<p class="quiet">{t('kiosk.noTeams')}</p>{/if}
    </section>
    {#snippet actions()}
      <Button icon={LockOpen} label={t('kiosk.unlock')} onclick={unlock} />
    {/snippet}
  </Page>
{/if}

<style>
  .line {
    display: flex;
    align-items: center;
    gap: 1rem;
  }

  h3,
  .line p {
    flex: 1;
    overflow-wrap: anywhere;
  }

  strong {
    font: 700 1.4rem var(--sans);
    letter-spacing: 0.12em;
  }
</style>
