<script lang="ts">
  import { listen } from '../base/api';
  import { t } from '../base/messages';
  import { notify } from '../base/notices.svelte';
  import { goHome, isForStaff } from '../base/router.svelte';
  import { mode } from '../base/settings.svelte';
  import { noteActivity } from '../base/visit';
  import ClosingTime from '../screens/exhibit/attract/ClosingTime.svelte';
  import QuitQuestion from '../screens/classroom/room/QuitQuestion.svelte';
  import ReopenOffer from '../screens/classroom/room/ReopenOffer.svelte';
  import RoomSign from '../screens/classroom/room/RoomSign.svelte';
  import FilePicker from '../screens/exhibit/kiosk/FilePicker.svelte';
  import IdleTimer from '../screens/exhibit/kiosk/IdleTimer.svelte';
  import Keypad from '../screens/exhibit/kiosk/Keypad.svelte';
  import PinGate from '../screens/exhibit/kiosk/PinGate.svelte';
  import Voice from '../screens/exhibit/kiosk/Voice.svelte';
  import MissedBackup from '../screens/history/list/MissedBackup.svelte';
  import RecoveryNotice from '../screens/history/list/RecoveryNotice.svelte';
  import Tray from '../ui/jobs/Tray.svelte';
  import { wearSettings } from './display';
  import { shownScreen } from './loaded.svelte';
  import Notices from './Notices.svelte';
  import { SCREENS } from './screens';

  const shown = shownScreen(SCREENS);
  const { route, Screen } = $derived(shown);
  const locked = $derived(mode.exhibit || mode.classroom);
  let askingPin = $state(false);

  $effect.pre(wearSettings);

  // A team may be at the table, or at any step, when its lesson is erased.
  $effect(() =>
    listen('erased', ({ dismissed }) => {
      if (!dismissed || isForStaff(route)) return;
      if (mode.classroom) goHome();
      if (mode.classroom || route.screen === 'student')
        notify({ text: t('team.erased'), failed: true });
    }),
  );

  const block = (event: Event): void => event.preventDefault();
  const blockIfLocked = (event: Event): void => void (locked && block(event));
</script>

<!-- A dropped file must never be opened in place of the app. -->
<svelte:window
  ondragover={block}
  ondrop={block}
  oncontextmenu={blockIfLocked}
  ondragstart={blockIfLocked}
/>

<RoomSign {locked} />
{#key route}
  <Screen {...route} />
  {#if locked && isForStaff(route)}<FilePicker />{/if}
{/key}
<!-- What there is to report waits until the class is no longer looking. -->
{#if route.screen !== 'projector' && route.screen !== 'room-projector'}
  <!-- Staff who are waiting for an export have not walked away. -->
  <Tray onbusy={noteActivity} />
  <Notices />
  {#if !locked || isForStaff(route)}<MissedBackup /><RecoveryNotice />{/if}
  {#if !locked}<ReopenOffer /><QuitQuestion />{/if}
{/if}
{#if mode.exhibit && !isForStaff(route)}<Keypad />{/if}
<ClosingTime />
{#if locked}
  <PinGate bind:asking={askingPin} />
  <IdleTimer {askingPin} />
{/if}
{#if mode.exhibit}<Voice />{/if}
