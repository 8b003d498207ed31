import type { Route } from '../base/router.svelte';
import Attract from '../screens/exhibit/attract/Attract.svelte';
import Home from '../screens/home/Home.svelte';
import type { Screens } from './loaded.svelte';

/** A route's fields are its screen's props. But for the two that open the app, each is loaded when first shown. */
export const SCREENS = {
  home: async () => ({ default: Home }),
  new: () => import('../screens/home/NewSession.svelte'),
  about: () => import('../screens/home/About.svelte'),
  rules: () => import('../screens/play/HowToPlay.svelte'),
  play: () => import('../screens/play/Play.svelte'),
  choices: () => import('../screens/choices/Choices.svelte'),
  simulator: () => import('../screens/laboratory/simulator/Simulator.svelte'),
  society: () => import('../screens/laboratory/society/SocietyPage.svelte'),
  history: () => import('../screens/history/list/History.svelte'),
  review: () => import('../screens/history/review/Review.svelte'),
  compare: () => import('../screens/history/review/Compare.svelte'),
  scenarios: () => import('../screens/laboratory/scenarios/Scenarios.svelte'),
  editor: () => import('../screens/laboratory/scenarios/Editor.svelte'),
  classroom: () => import('../screens/classroom/teacher/Classroom.svelte'),
  lesson: () => import('../screens/classroom/teacher/LessonForm.svelte'),
  class: () => import('../screens/classroom/teacher/Class.svelte'),
  student: () => import('../screens/classroom/student/Student.svelte'),
  kiosk: () => import('../screens/classroom/student/Kiosk.svelte'),
  attract: async () => ({ default: Attract }),
  rest: () => import('../screens/exhibit/attract/Rest.svelte'),
  menu: () => import('../screens/exhibit/attract/Menu.svelte'),
  question: () => import('../screens/exhibit/question/FirstQuestion.svelte'),
  visit: () => import('../screens/exhibit/visit/Visit.svelte'),
  closing: () => import('../screens/exhibit/visit/Closing.svelte'),
  staff: () => import('../screens/exhibit/staff/Staff.svelte'),
  branding: () => import('../screens/exhibit/branding/Branding.svelte'),
  languages: () => import('../screens/languages/Languages.svelte'),
  debrief: () => import('../screens/classroom/debrief/Debrief.svelte'),
  marks: () => import('../screens/classroom/teacher/Marks.svelte'),
  projector: () => import('../screens/classroom/debrief/Projector.svelte'),
  room: () => import('../screens/classroom/room/Room.svelte'),
  'room-projector': () => import('../screens/classroom/room/RoomProjector.svelte'),
} satisfies Screens<Route['screen']>;
