<script lang="ts">
  import type { SessionHead } from '../../engine/session';
  import { goHome } from '../app/router.svelte';
  import { t } from '../messages';
  import Button from '../widgets/Button.svelte';
  import { startSession } from './start';

  let { head }: { head: SessionHead } = $props();
</script>

<Button
  label={t('play.again')}
  onclick={() => startSession({ setup: head.setup, players: head.players })}
/>
<Button kind="primary" label={t('home')} onclick={goHome} />
