<script lang="ts">
  import type { SessionHead } from '../../engine/session';
  import { go, goHome } from '../app/router.svelte';
  import { mode } from '../app/settings.svelte';
  import { resetExhibit } from '../exhibit/visit';
  import { t } from '../messages';
  import Button from '../widgets/Button.svelte';
  import { startSession } from './start';

  let { head }: { head: SessionHead } = $props();
</script>

{#if mode.exhibit && head.setup.game === 'citizens'}
  <Button
    kind="primary"
    label={t('closing.open')}
    onclick={() => go({ screen: 'closing', id: head.id })}
  />
{:else if mode.exhibit}
  <Button label={t('menu.title')} onclick={() => go({ screen: 'menu' })} />
  <Button kind="primary" label={t('closing.finish')} onclick={resetExhibit} />
{:else if head.lesson}
  <Button
    kind="primary"
    label={t('student.reflect')}
    onclick={() => go({ screen: 'reflection', id: head.id })}
  />
{:else}
  <Button
    label={t('review.title')}
    onclick={() => go({ screen: 'review', source: { id: head.id } })}
  />
  <Button
    label={t('play.again')}
    onclick={() => startSession({ setup: head.setup, players: head.players })}
  />
  <Button kind="primary" label={t('home')} onclick={goHome} />
{/if}
