import { markLanguage } from '../base/messages';
import { mode, reducedMotion, settings } from '../base/settings.svelte';
import { wearColours } from '../ui/museum/colours';

/** Puts the language and the display settings on the page. It suits `$effect.pre`. */
export function wearSettings(): void {
  const root = document.documentElement;
  markLanguage();
  wearColours();
  root.classList.toggle('reduced-motion', reducedMotion());
  root.classList.toggle('high-contrast', settings.highContrast);
  root.classList.toggle('large-text', settings.largeText);
  root.classList.toggle('low-reach', settings.lowReach);
  root.classList.toggle('exhibit', mode.exhibit);
}
