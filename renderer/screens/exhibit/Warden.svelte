<script lang="ts">
  import { onMount } from 'svelte';
  import { call } from '../../base/api';
  import { t } from '../../base/messages';
  import { notify } from '../../base/notices.svelte';
  import { currentRoute, go, goHome, isForStaff, staffDoor } from '../../base/router.svelte';
  import { forgetVisitor, hasVisitorChoices, mode, settings } from '../../base/settings.svelte';
  import { idleSeconds, noteActivity, noteTouch, resetExhibit, visiting } from '../../base/visit';
  import Dialog from '../../ui/widgets/Dialog.svelte';
  import PinPad from './PinPad.svelte';

  /** Seconds. WCAG 2.2 asks for at least twenty in which to carry on. */
  const WARNING = 20;
  /** Seconds until an idle staff screen locks. It gives no warning, which anyone could answer. */
  const STAFF_IDLE = 60;
  /** Seconds for which a team may talk without a touch: the whole of a lesson's discussion. */
  const TEAM_IDLE = 600;
  /** The staff gesture: this many milliseconds, within this many rem of the top left corner. */
  const HOLD = 3000;
  const CORNER = 6;

  let countdown = $state<number | null>(null);
  let askingPin = $state(false);
  let hold: ReturnType<typeof setTimeout> | undefined;
  let held = false;
  let looking = false;

  function startAfresh(): void {
    askingPin = false;
    carryOn();
    void (mode.classroom ? putAway() : resetExhibit());
  }

  /** Back to a blank door. The team's code, or the teacher, opens its work again. */
  async function putAway(): Promise<void> {
    if ((await call('team.desk')).team) await call('team.leave', { finished: false });
    notify(null);
    go({ screen: 'student' });
    await forgetVisitor();
  }

  async function watchTeam(): Promise<void> {
    const left = (): number => Math.ceil(TEAM_IDLE + WARNING - idleSeconds());
    if (left() > WARNING) return void (countdown = null);
    if (countdown === null) {
      // With no team at work there is nobody to warn.
      if (looking) return;
      looking = true;
      const { team } = await call('team.desk').finally(() => (looking = false));
      if (left() > WARNING) return;
      if (!team) return startAfresh();
    }
    countdown = left();
    if (countdown <= 0) startAfresh();
  }

  function carryOn(): void {
    countdown = null;
    noteActivity();
  }

  function tick(): void {
    const { screen } = currentRoute();
    if (mode.classroom) {
      if (screen !== 'kiosk') void watchTeam();
      else if (idleSeconds() > STAFF_IDLE) goHome();
      return;
    }
    const nothingToLose =
      screen === 'attract' && !hasVisitorChoices() && !document.querySelector('dialog');
    if (nothingToLose && !visiting()) return noteActivity();
    const staff = isForStaff(currentRoute());
    const allowed = staff ? STAFF_IDLE : settings.exhibit.idleSeconds + WARNING;
    const left = Math.ceil(allowed - idleSeconds());
    countdown = left <= WARNING && !staff && !nothingToLose ? left : null;
    if (left <= 0) startAfresh();
  }

  /** The countdown waits for a whole click or its own keys, or it would go from under the finger. */
  function stir(): void {
    if (countdown === null) noteActivity();
    held = false;
  }

  function press({ clientX, clientY }: PointerEvent): void {
    stir();
    const corner = CORNER * parseFloat(getComputedStyle(document.documentElement).fontSize);
    clearTimeout(hold);
    if (clientX < corner && clientY < corner)
      hold = setTimeout(() => (askingPin = held = true), HOLD);
  }

  function type({ key }: KeyboardEvent): void {
    stir();
    if (key === 'F9') askingPin = true;
  }

  function release(): void {
    clearTimeout(hold);
    // These are the hands of staff, or perhaps of a newcomer, and not the visitor's time.
    if (askingPin || countdown !== null) return;
    // Afterwards, so that recording the visit's length never holds up the move that was made.
    setTimeout(noteTouch, 200);
  }

  /** Lifting the finger from the staff gesture is not a tap on what lies beneath. */
  function click(event: MouseEvent): void {
    noteActivity();
    if (held) event.stopPropagation();
    held = false;
  }

  const refuse = (event: Event): void => event.preventDefault();

  onMount(() => {
    const timer = setInterval(tick, 500);
    return () => clearInterval(timer);
  });
</script>

<svelte:window
  onpointerdowncapture={press}
  onpointerupcapture={release}
  onkeyupcapture={release}
  onpointercancelcapture={() => clearTimeout(hold)}
  onkeydowncapture={type}
  onwheelcapture={stir}
  onclickcapture={click}
  oncontextmenu={refuse}
  ondragstart={refuse}
/>

{#if askingPin}
  <PinPad
    onclose={() => (askingPin = false)}
    onpassed={() => go(mode.classroom ? { screen: 'kiosk' } : staffDoor.route())}
  />
{/if}

{#if countdown !== null}
  <Dialog
    title={t('idle.title')}
    closeLabel={t('idle.stay')}
    confirm={{ label: t(mode.classroom ? 'team.idleLeave' : 'idle.afresh'), run: startAfresh }}
    onclose={carryOn}
  >
    <p class="lead" role="timer">
      {t(mode.classroom ? 'team.idle' : 'idle.countdown', { seconds: countdown })}
    </p>
    {#if mode.classroom}<p>{t('team.idleHint')}</p>{/if}
  </Dialog>
{/if}
