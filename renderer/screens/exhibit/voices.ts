import { call } from '../../base/api';
import { settings } from '../../base/settings.svelte';
import { languagesWithoutVoice } from '../../ui/speech/voices';

/** For the exhibit's health. Only a window can ask the system for its voices. */
export async function reportVoices(): Promise<void> {
  await call('upkeep.voiceless', await languagesWithoutVoice([...settings.exhibit.languages]));
}
