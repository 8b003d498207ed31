<!-- Puts an exhibit to rest outside its opening hours, and wakes it for them. -->
<script lang="ts">
  import { call } from '../../../base/api';
  import { currentRoute, go, goHome } from '../../../base/router.svelte';
  import { hasVisitorChoices, mode, settings } from '../../../base/settings.svelte';
  import { reportVoices } from '../voices';

  /** Milliseconds. The clock is read, not waited for, since it can be set and the computer can sleep. */
  const LOOK_AGAIN = 2000;
  /** How long it stays awake for the next guest at an evening event. */
  const LINGER = 10 * 60_000;
  /** Listing voices is slow, so it waits until the start is over. */
  const SETTLED = 60_000;

  let lastSeen = -Infinity;
  const seen = (): void => void (lastSeen = performance.now());

  async function look(): Promise<void> {
    const open = !settings.hours || (await call('upkeep.isOpen'));
    const { screen } = currentRoute();
    if (screen !== 'attract' && screen !== 'rest') return seen();
    if (document.querySelector('dialog')) return;
    if (screen === 'rest' && open) goHome();
    const alone = !hasVisitorChoices() && performance.now() - lastSeen > LINGER;
    if (screen === 'attract' && !open && alone) go({ screen: 'rest' });
  }

  $effect(() => {
    if (!mode.exhibit) return;
    const looking = setInterval(look, LOOK_AGAIN);
    const listing = setTimeout(() => settings.sound && void reportVoices(), SETTLED);
    return () => {
      clearInterval(looking);
      clearTimeout(listing);
    };
  });
</script>

<svelte:window onpointerdowncapture={seen} onkeydowncapture={seen} onclickcapture={seen} />
