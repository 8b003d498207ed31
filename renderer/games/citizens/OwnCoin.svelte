<script lang="ts">
  import { COIN_FACES } from '../../../engine/core/events';
  import { t } from '../../base/messages';
  import type { Table } from '../../table/table.svelte';
  import Button from '../../ui/widgets/Button.svelte';

  let { table }: { table: Table } = $props();
</script>

<strong>{t('referee.whatFell')}</strong>
{#each COIN_FACES as face (face)}
  <Button
    kind="primary"
    label={t(`face.${face}`)}
    onclick={() => table.act({ type: 'enter', event: { type: 'coin', face } })}
  />
{/each}
<Button label={t('referee.appThrows')} onclick={() => table.act({ type: 'chance' })} />
