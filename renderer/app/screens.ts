import type { Component } from 'svelte';
import type { Route } from './router.svelte';

/** Loaded when first shown, so that starting costs only the first screen. A route's fields are its props. */
const SCREENS = {
  home: () => import('../home/Home.svelte'),
  new: () => import('../home/NewSession.svelte'),
  about: () => import('../home/About.svelte'),
  rules: () => import('../rules/HowToPlay.svelte'),
  play: () => import('../play/Play.svelte'),
  simulator: () => import('../simulator/Simulator.svelte'),
  history: () => import('../history/History.svelte'),
  review: () => import('../review/Review.svelte'),
  compare: () => import('../review/Compare.svelte'),
  scenarios: () => import('../scenarios/Scenarios.svelte'),
  editor: () => import('../scenarios/Editor.svelte'),
  classroom: () => import('../classroom/Classroom.svelte'),
  lesson: () => import('../classroom/LessonForm.svelte'),
  student: () => import('../classroom/Student.svelte'),
  reflection: () => import('../classroom/Reflection.svelte'),
  attract: () => import('../exhibit/Attract.svelte'),
  menu: () => import('../exhibit/Menu.svelte'),
  closing: () => import('../exhibit/Closing.svelte'),
  staff: () => import('../exhibit/Staff.svelte'),
  debrief: () => import('../classroom/Debrief.svelte'),
} satisfies {
  [Name in Route['screen']]: () => Promise<{
    default: (internals: never, props: Omit<Route & { screen: Name }, 'screen'>) => unknown;
  }>;
};

export async function loadScreen({ screen }: Route): Promise<Component<Route>> {
  return (await SCREENS[screen]()).default as unknown as Component<Route>;
}
