import { tokensOf } from '../../../engine/exhibit/colours';
import { mode, settings } from '../../base/settings.svelte';

export function declarations(tokens: Record<string, string>): string {
  return Object.entries(tokens)
    .map(([name, value]) => `--${name}: ${value};`)
    .join(' ');
}

/** An exhibit wears the museum's colours, unless a visitor needs high contrast. */
export function wearColours(): void {
  const { colours } = settings.voice;
  const worn = colours && mode.exhibit && !settings.highContrast;
  document.documentElement.style.cssText = worn ? declarations(tokensOf(colours)) : '';
}
