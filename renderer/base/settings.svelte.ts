import { prefersReducedMotion } from 'svelte/motion';
import type { Settings } from '../../engine/exhibit/settings';
import { call } from './api';
import { loadCatalogue, loadLanguages } from './catalogue.svelte';
import { loadLogos } from './logos.svelte';

/** Filled by `loadSettings` before anything is shown. */
export const settings = $state({} as Settings);

/** `silenced`: staff have turned an exhibit's sound off, and visitors are not offered it. */
export const mode = $state({
  exhibit: false,
  classroom: false,
  silenced: false,
  /** This is a student's browser in the room, whose door the teacher may close to new teams. */
  device: location.protocol === 'http:',
  doorClosed: false,
});

/** A visitor's choices are kept here: they outlive a crash of the window, but not the visit. */
const VISITOR = 'visitor';
const choicesKept = (): Storage => (mode.device ? localStorage : sessionStorage);

/** An exhibit's speech, which only a visitor turns on. */
const NO_SPEECH = {
  on: false,
  /** The visitor turned it off, so an arrow does not start it again. */
  declined: false,
  /** Why it would not start. */
  hindrance: null as 'screenReader' | 'noVoices' | null,
  /** From 1 to 5. */
  speed: 2,
  volume: 4,
};
const SPEECH = 'speech';
export const speech = $state({ ...NO_SPEECH });

export function changeSpeech(changes: Partial<typeof speech>): void {
  sessionStorage.setItem(SPEECH, JSON.stringify(Object.assign(speech, changes)));
}

export function visitorChoices(): Partial<Settings> {
  return JSON.parse(choicesKept().getItem(VISITOR) ?? '{}');
}

export async function loadSettings(): Promise<void> {
  const [saved, { open, classroom }] = await Promise.all([
    call('settings.read'),
    call('exhibit.state'),
    loadLanguages(),
    loadLogos(),
  ]);
  const present: Settings = {
    ...saved,
    ...(open && { language: saved.exhibit.languages[0], autoRoll: true }),
    ...((open || classroom) && visitorChoices()),
  };
  Object.assign(speech, NO_SPEECH, JSON.parse(sessionStorage.getItem(SPEECH) ?? '{}'));
  await loadCatalogue(present.language);
  mode.exhibit = open;
  mode.classroom = classroom;
  mode.silenced = (open || classroom) && !saved.sound;
  Object.assign(settings, present);
}

/** For good. */
export async function saveSettings(changes: Partial<Settings>): Promise<void> {
  await call('settings.change', changes);
  Object.assign(settings, changes);
}

/** For good at a desk, and for the visit or the team's turn on a locked machine. */
export async function changeSettings(changes: Partial<Settings>): Promise<void> {
  if (changes.language) await loadCatalogue(changes.language);
  Object.assign(settings, changes);
  if (mode.exhibit || mode.classroom)
    choicesKept().setItem(VISITOR, JSON.stringify({ ...visitorChoices(), ...changes }));
  else await saveSettings(changes);
}

export function hasVisitorChoices(): boolean {
  return [VISITOR, SPEECH].some((key) => sessionStorage.getItem(key) !== null);
}

export function forgetVisitor(): Promise<void> {
  sessionStorage.clear();
  return loadSettings();
}

export function reducedMotion(): boolean {
  return settings.reducedMotion || prefersReducedMotion.current;
}
