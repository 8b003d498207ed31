<script lang="ts">
  import { teamIdOf } from '../../engine/classroom/team';
  import type { SessionHead } from '../../engine/games/session';
  import { t } from '../base/messages';
  import { propose } from '../base/pair.svelte';
  import { go, goHome } from '../base/router.svelte';
  import { mode } from '../base/settings.svelte';
  import Button from '../ui/widgets/Button.svelte';
  import { startAndEnter } from './start';

  /** With `closing`, a visitor goes on to the exhibit's closing screen. */
  let { head, closing = false }: { head: SessionHead; closing?: boolean } = $props();
</script>

{#if mode.exhibit && closing}
  <Button
    kind="primary"
    label={t('closing.open')}
    onclick={() => go({ screen: 'closing', id: head.id })}
  />
{:else if mode.exhibit}
  <Button label={t('menu.title')} onclick={() => go({ screen: 'menu' })} />
  <Button kind="primary" label={t('closing.finish')} onclick={goHome} />
{:else if teamIdOf(head.id)}
  <Button
    kind="primary"
    label={t('team.answer')}
    onclick={() => go({ screen: 'student', session: head.id })}
  />
{:else if mode.device}
  <Button label={t('play.leave')} onclick={goHome} />
  <Button kind="primary" label={t('team.swap')} onclick={() => propose('again')} />
{:else}
  <Button
    label={t('review.title')}
    onclick={() => go({ screen: 'review', source: { id: head.id } })}
  />
  <Button
    label={t('play.again')}
    onclick={() =>
      startAndEnter({
        setup: head.setup,
        players: head.players,
        unaided: head.unaided,
        real: head.real,
      })}
  />
  <Button kind="primary" label={t('home')} onclick={goHome} />
{/if}
