<script lang="ts">
  import { isLife } from '../../../engine/games/lives';
  import { t } from '../../base/messages';
  import { goHome } from '../../base/router.svelte';
  import { presenterOf } from '../../table/presenter';
  import { sitAt } from '../../table/table.svelte';
  import Dialog from '../../ui/widgets/Dialog.svelte';

  let { id }: { id: string } = $props();
  const seat = sitAt(() => id);
  const { table } = $derived(seat);
</script>

{#if table}
  {const { story } = $derived(table.view)}
  {const presenter = $derived(presenterOf(story))}
  {#if table.view.atBoard && isLife(story)}
    {#await import('../../games/citizens/referee/Referee.svelte') then { default: Referee }}
      <Referee {table} {story} />
    {/await}
  {:else}
    <presenter.Table {table} {story} />
  {/if}
  {#if table.view.full && table.settled}
    <Dialog title={t('play.fullTitle')} closeLabel={t('play.leave')} onclose={goHome}>
      <p>{t('error.sessionFull', { limit: table.view.at })}</p>
    </Dialog>
  {/if}
{/if}
