<script lang="ts">
  import FolderInput from '@lucide/svelte/icons/folder-input';
  import { onMount } from 'svelte';
  import { call } from '../../base/api';
  import { t } from '../../base/messages';
  import Button from '../widgets/Button.svelte';
  import { onJobEnd, startJob } from './jobs.svelte';

  let { onimported }: { onimported: () => void } = $props();

  onMount(() => onJobEnd('import', onimported));
</script>

<Button
  icon={FolderInput}
  label={t('history.import')}
  onclick={() => void startJob(call('transfer.import'))}
/>
