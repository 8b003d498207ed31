<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import type { RoomView } from '../../../../engine/classroom/room';
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import Button from '../../../ui/widgets/Button.svelte';

  let { view }: { view: RoomView } = $props();
  const { paused } = $derived(view.controls);
</script>

<Button
  kind={paused ? 'primary' : 'plain'}
  icon={paused ? Play : Pause}
  label={t(paused ? 'room.resume' : 'room.pause')}
  onclick={() => call('room.control', { paused: !paused })}
/>
