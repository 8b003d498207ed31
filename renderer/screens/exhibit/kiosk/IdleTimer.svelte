<!-- Warns a visitor, a team or staff who may have walked away, then clears the machine. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { notify } from '../../../base/notices.svelte';
  import { currentRoute, go, goHome, isForStaff } from '../../../base/router.svelte';
  import { forgetVisitor, hasVisitorChoices, mode, settings } from '../../../base/settings.svelte';
  import { idleSeconds, noteActivity, noteTouch } from '../../../base/visit';
  import { isSpeaking } from '../../../ui/speech/speech';
  import Dialog from '../../../ui/widgets/Dialog.svelte';

  /** While `askingPin`, the hands are those of staff, and add nothing to a visit's length. */
  let { askingPin }: { askingPin: boolean } = $props();

  /** Seconds. WCAG 2.2 asks for at least twenty in which to carry on. */
  const WARNING = 20;

  /** `idle` is the seconds before the warning. */
  const PEOPLE = {
    visitor: {
      idle: () => settings.exhibit.idleSeconds,
      warning: 'idle.countdown',
      leave: 'idle.afresh',
      end: goHome,
    },
    // With the warning, a minute.
    staff: { idle: () => 40, warning: 'idle.lock', leave: 'idle.lockNow', end: goHome },
    // A team may talk through the whole of a lesson's discussion.
    team: { idle: () => 600, warning: 'team.idle', leave: 'team.idleLeave', end: putAway },
  } as const;

  const who = $derived(isForStaff(currentRoute()) ? 'staff' : mode.classroom ? 'team' : 'visitor');
  const person = $derived(PEOPLE[who]);
  let countdown = $state<number | null>(null);

  /** Back to a blank door. The team's code, or the teacher, opens its work again. */
  async function putAway(): Promise<void> {
    if ((await call('team.desk')).team) await call('team.leave', { finished: false });
    notify(null);
    go({ screen: 'student' });
    await forgetVisitor();
  }

  function carryOn(): void {
    countdown = null;
    noteActivity();
  }

  function end(): void {
    carryOn();
    void person.end();
  }

  const secondsLeft = (): number => Math.ceil(person.idle() + WARNING - idleSeconds());

  async function tick(): Promise<void> {
    const untouched =
      ['attract', 'rest'].includes(currentRoute().screen) &&
      !hasVisitorChoices() &&
      !document.querySelector('dialog');
    // Someone who is being read to has not walked away.
    if (untouched || (countdown === null && isSpeaking())) noteActivity();
    // With no team at work there is nobody to warn.
    const due = who === 'team' && countdown === null && secondsLeft() <= WARNING;
    const vacant = due && !(await call('team.desk')).team;
    const left = secondsLeft();
    if (left > WARNING) countdown = null;
    else if (left <= 0 || vacant) end();
    else countdown = left;
  }

  /** The countdown waits for a whole click or its own keys, or it would go from under the finger. */
  function stir(): void {
    if (countdown === null) noteActivity();
  }

  function release(): void {
    // Afterwards, so that recording the visit's length never holds up the move that was made.
    if (!askingPin && countdown === null) setTimeout(noteTouch, 200);
  }

  onMount(() => {
    noteActivity();
    const timer = setInterval(tick, 500);
    return () => clearInterval(timer);
  });
</script>

<svelte:window
  onpointerdowncapture={stir}
  onkeydowncapture={stir}
  onwheelcapture={stir}
  onclickcapture={noteActivity}
  onpointerupcapture={release}
  onkeyupcapture={release}
/>

{#if countdown !== null}
  <Dialog
    title={t('idle.title')}
    closeLabel={t('idle.stay')}
    confirm={{ label: t(person.leave), run: end }}
    onclose={carryOn}
  >
    <p class="lead" role="timer">{t(person.warning, { seconds: countdown })}</p>
    {#if who === 'team'}<p>{t('team.idleHint')}</p>{/if}
  </Dialog>
{/if}
