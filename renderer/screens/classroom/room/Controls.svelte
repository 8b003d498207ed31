<!-- What the teacher imposes on every device. -->
<script lang="ts">
  import DoorClosed from '@lucide/svelte/icons/door-closed';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import { holdSchema, type RoomView } from '../../../../engine/classroom/room';
  import { call, type Input } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { startJob } from '../../../ui/jobs/jobs.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import Dialog from '../../../ui/widgets/Dialog.svelte';
  import Select from '../../../ui/widgets/Select.svelte';
  import { secondsLeft } from './display.svelte';
  import PauseButton from './PauseButton.svelte';

  let { view }: { view: RoomView } = $props();

  const MINUTES = [1, 2, 3, 5, 10, 15, 20, 30];

  const { hold, timer, doorClosed } = $derived(view.controls);
  const playing = $derived(view.teams.filter(({ life }) => life?.status === 'playing').length);
  const rung = $derived(timer !== null && secondsLeft() === 0);
  let finishing = $state(false);

  const control = (change: Input<'room.control'>): void => void call('room.control', change);
</script>

<div class="row">
  {#if view.lesson}
    <Select
      label={t('room.hold')}
      options={[
        { value: null, label: t('room.hold.none') },
        ...holdSchema.options.map((value) => ({ value, label: t(`room.hold.${value}`) })),
      ]}
      bind:value={() => hold, (step) => control({ hold: step })}
    />
  {/if}
  <Select
    label={t('room.timer')}
    options={[
      { value: null, label: t('room.timer.none') },
      // So that the same time can be chosen again.
      ...(rung ? [{ value: 0, label: '0:00' }] : []),
      ...MINUTES.map((count) => ({ value: 60 * count, label: t('room.minutes', { count }) })),
    ]}
    bind:value={
      () => (rung ? 0 : (timer?.seconds ?? null)), (seconds) => control({ timer: seconds })
    }
  />
</div>
<div class="row">
  <PauseButton {view} />
  <Button
    icon={doorClosed ? DoorClosed : DoorOpen}
    label={t(doorClosed ? 'room.openDoor' : 'room.closeDoor')}
    onclick={() => control({ doorClosed: !doorClosed })}
  />
  <Button
    icon={FastForward}
    label={t('room.finish')}
    disabled={playing === 0}
    onclick={() => (finishing = true)}
  />
</div>
{#if doorClosed}<p class="quiet" role="status">{t('room.doorClosed')}</p>{/if}

{#if finishing}
  <Dialog
    title={t('room.finish')}
    confirm={{ label: t('room.finishNow'), run: () => void startJob(call('room.finish')) }}
    onclose={() => (finishing = false)}
  >
    <p>{t('room.finishHint', { count: playing })}</p>
  </Dialog>
{/if}

<style>
  .row > :global(.field) {
    flex: 1 1 10rem;
  }
</style>
