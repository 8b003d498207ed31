import { ATTRIBUTION, type Captioned } from '../../../engine/exhibit/voice';
import { t } from '../../base/messages';
import { mode, settings } from '../../base/settings.svelte';

export function captionOf(phase: Captioned | undefined): string | undefined {
  return phase && mode.exhibit
    ? settings.voice.captions[phase]?.[settings.language]?.trim()
    : undefined;
}

/** A listener cannot see that it is set apart, so they hear whose it is first. */
export function spokenCaption(phase: Captioned | undefined): string[] {
  const text = captionOf(phase);
  return text ? [t(ATTRIBUTION), text] : [];
}
