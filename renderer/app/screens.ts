import type { Component } from 'svelte';
import Classroom from '../classroom/Classroom.svelte';
import Debrief from '../classroom/Debrief.svelte';
import LessonForm from '../classroom/LessonForm.svelte';
import Reflection from '../classroom/Reflection.svelte';
import Student from '../classroom/Student.svelte';
import Attract from '../exhibit/Attract.svelte';
import Closing from '../exhibit/Closing.svelte';
import Menu from '../exhibit/Menu.svelte';
import Staff from '../exhibit/Staff.svelte';
import History from '../history/History.svelte';
import About from '../home/About.svelte';
import Home from '../home/Home.svelte';
import NewSession from '../home/NewSession.svelte';
import Play from '../play/Play.svelte';
import Compare from '../review/Compare.svelte';
import Review from '../review/Review.svelte';
import HowToPlay from '../rules/HowToPlay.svelte';
import Editor from '../scenarios/Editor.svelte';
import Scenarios from '../scenarios/Scenarios.svelte';
import Simulator from '../simulator/Simulator.svelte';
import type { Route } from './router.svelte';

/** A route's fields are its screen's props. They share one bundle, which starts faster than many. */
const SCREENS = {
  home: Home,
  new: NewSession,
  about: About,
  rules: HowToPlay,
  play: Play,
  simulator: Simulator,
  history: History,
  review: Review,
  compare: Compare,
  scenarios: Scenarios,
  editor: Editor,
  classroom: Classroom,
  lesson: LessonForm,
  student: Student,
  reflection: Reflection,
  attract: Attract,
  menu: Menu,
  closing: Closing,
  staff: Staff,
  debrief: Debrief,
} satisfies {
  [Name in Route['screen']]: (
    internals: never,
    props: Omit<Route & { screen: Name }, 'screen'>,
  ) => unknown;
};

export function screenOf({ screen }: Route): Component<Route> {
  return SCREENS[screen] as unknown as Component<Route>;
}
