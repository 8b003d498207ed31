<script lang="ts">
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import type { StepProps } from './desk.svelte';
  import TeamPage from './TeamPage.svelte';

  let { desk, team, name, onback }: StepProps & { name: string; onback: () => void } = $props();

  function back(): void {
    onback();
    void call('pair.withdraw');
  }
</script>

<TeamPage {desk} {team} title={t('pair.waiting', { name })} onback={back}>
  <p class="card">{t('pair.whenReady')}</p>
</TeamPage>
