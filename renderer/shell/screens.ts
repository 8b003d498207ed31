import type { Component } from 'svelte';
import type { Route } from '../base/router.svelte';
import Class from '../screens/classroom/Class.svelte';
import Classroom from '../screens/classroom/Classroom.svelte';
import LessonForm from '../screens/classroom/LessonForm.svelte';
import Debrief from '../screens/debrief/Debrief.svelte';
import Projector from '../screens/debrief/Projector.svelte';
import Attract from '../screens/exhibit/Attract.svelte';
import Closing from '../screens/exhibit/Closing.svelte';
import Menu from '../screens/exhibit/Menu.svelte';
import Staff from '../screens/exhibit/Staff.svelte';
import History from '../screens/history/History.svelte';
import About from '../screens/home/About.svelte';
import Home from '../screens/home/Home.svelte';
import NewSession from '../screens/home/NewSession.svelte';
import Languages from '../screens/languages/Languages.svelte';
import HowToPlay from '../screens/play/HowToPlay.svelte';
import Play from '../screens/play/Play.svelte';
import Compare from '../screens/review/Compare.svelte';
import Review from '../screens/review/Review.svelte';
import Editor from '../screens/scenarios/Editor.svelte';
import Scenarios from '../screens/scenarios/Scenarios.svelte';
import Simulator from '../screens/simulator/Simulator.svelte';
import SocietyPage from '../screens/society/SocietyPage.svelte';
import Kiosk from '../screens/student/Kiosk.svelte';
import Student from '../screens/student/Student.svelte';
import Visit from '../screens/visit/Visit.svelte';
import Voice from '../screens/voice/Voice.svelte';

/** A route's fields are its screen's props. They share one bundle, which starts faster than many. */
const SCREENS = {
  home: Home,
  new: NewSession,
  about: About,
  rules: HowToPlay,
  play: Play,
  simulator: Simulator,
  society: SocietyPage,
  history: History,
  review: Review,
  compare: Compare,
  scenarios: Scenarios,
  editor: Editor,
  classroom: Classroom,
  lesson: LessonForm,
  class: Class,
  student: Student,
  kiosk: Kiosk,
  attract: Attract,
  menu: Menu,
  visit: Visit,
  closing: Closing,
  staff: Staff,
  voice: Voice,
  languages: Languages,
  debrief: Debrief,
  projector: Projector,
} satisfies {
  [Name in Route['screen']]: (
    internals: never,
    props: Omit<Route & { screen: Name }, 'screen'>,
  ) => unknown;
};

export function screenOf({ screen }: Route): Component<Route> {
  return SCREENS[screen] as unknown as Component<Route>;
}
