<!-- Every step of a team's work shows its label and its code, and lets it make way for another team. -->
<script lang="ts">
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import type { Snippet } from 'svelte';
  import { teamLabel, type Team } from '../../../../engine/classroom/team';
  import { t } from '../../../base/messages';
  import { mode } from '../../../base/settings.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import Dialog from '../../../ui/widgets/Dialog.svelte';
  import DisplayButton from '../../../ui/widgets/DisplayButton.svelte';
  import Page from '../../../ui/widgets/Page.svelte';
  import Code from './Code.svelte';
  import type { Desk } from './desk.svelte';

  interface Props {
    desk: Desk;
    team: Team;
    title: string;
    lead?: string;
    onback?: () => void;
    actions?: Snippet;
    children: Snippet;
  }

  let { desk, team, title, lead, onback, actions: own, children }: Props = $props();
  let leaving = $state(false);
</script>

<Page {title} {lead}>
  {@render children()}
  {#snippet exit()}
    <div class="exit">
      <Button icon={DoorOpen} label={t('team.leave')} onclick={() => (leaving = true)} />
      {#if mode.device}<DisplayButton kind="plain" iconOnly />{/if}
      <p><span class="eyebrow">{t('team.label')}</span><strong>{teamLabel(team)}</strong></p>
      <p><span class="eyebrow">{t('team.code')}</span><strong>{team.code}</strong></p>
    </div>
  {/snippet}
  {#snippet actions()}
    {#if onback}<Button label={t('back')} onclick={onback} />{/if}
    {@render own?.()}
  {/snippet}
</Page>

{#if leaving}
  <Dialog
    title={t(mode.device ? 'device.leaveTitle' : 'team.leaveTitle')}
    confirm={{ label: t('team.leaveConfirm'), run: () => desk.leave(false) }}
    onclose={() => (leaving = false)}
  >
    <p>{t('team.leaveHint')}</p>
    <Code {team} />
  </Dialog>
{/if}

<style>
  .exit {
    display: flex;
    flex: none;
    align-items: center;
    gap: 1rem;
  }

  strong {
    display: block;
    font: 700 1.4rem / 1.1 var(--sans);
    letter-spacing: 0.12em;
  }

  @container screen (width < 40rem) or (height < 36rem) {
    .exit {
      gap: 0.6rem;
    }
    .eyebrow {
      letter-spacing: 0.02em;
    }
    strong {
      font-size: 1.1rem;
    }
  }

  @container screen (width < 40rem) {
    .exit {
      flex: 1 1 100%;
      justify-content: space-between;
      order: 1;
    }
    .exit > :global(button:first-child) {
      padding-inline: 0.6rem;
    }
  }
</style>
