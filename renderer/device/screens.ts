import type { Screens } from '../shell/loaded.svelte';

/** A device has these screens and no others. */
export const SCREENS = {
  student: () => import('../screens/classroom/student/Student.svelte'),
  play: () => import('../screens/play/Play.svelte'),
  choices: () => import('../screens/choices/Choices.svelte'),
} satisfies Screens<'student' | 'play' | 'choices'>;
