<script lang="ts">
  import { onMount } from 'svelte';
  import { currentRoute, go } from '../app/router.svelte';
  import { hasVisitorChoices, settings } from '../app/settings.svelte';
  import { t } from '../messages';
  import Dialog from '../widgets/Dialog.svelte';
  import PinPad from './PinPad.svelte';
  import { idleSeconds, noteActivity, reach, resetExhibit } from './visit';

  /** Seconds. WCAG 2.2 asks for at least twenty in which to carry on. */
  const WARNING = 20;
  /** The staff gesture: this many milliseconds, within this many rem of the top left corner. */
  const HOLD = 3000;
  const CORNER = 6;

  let countdown = $state<number | null>(null);
  let askingPin = $state(false);
  let hold: ReturnType<typeof setTimeout> | undefined;
  let held = false;

  function tick(): void {
    const left = Math.ceil(settings.exhibit.idleSeconds + WARNING - idleSeconds());
    const atRest =
      currentRoute().screen === 'attract' &&
      !hasVisitorChoices() &&
      !document.querySelector('dialog');
    if (atRest) return noteActivity();
    countdown = left <= WARNING ? left : null;
    if (left > 0) return;
    countdown = null;
    askingPin = false;
    noteActivity();
    void resetExhibit();
  }

  function press({ clientX, clientY }: PointerEvent): void {
    noteActivity();
    held = false;
    const corner = CORNER * parseFloat(getComputedStyle(document.documentElement).fontSize);
    clearTimeout(hold);
    if (clientX < corner && clientY < corner)
      hold = setTimeout(() => (askingPin = held = true), HOLD);
  }

  function type({ key }: KeyboardEvent): void {
    noteActivity();
    held = false;
    if (key === 'F9') askingPin = true;
  }

  function release(): void {
    clearTimeout(hold);
    // Afterwards, so that recording the visit's length never holds up the move that was made.
    setTimeout(() => currentRoute().screen === 'staff' || reach(), 200);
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
  onclickcapture={click}
  oncontextmenu={refuse}
  ondragstart={refuse}
/>

{#if askingPin}
  <PinPad onclose={() => (askingPin = false)} onpassed={() => go({ screen: 'staff' })} />
{/if}

{#if countdown !== null}
  <Dialog title={t('idle.title')} closeLabel={t('idle.stay')} onclose={() => (countdown = null)}>
    <p class="lead" role="timer">{t('idle.countdown', { seconds: countdown })}</p>
  </Dialog>
{/if}
