import { untrack } from 'svelte';
import type { Setup } from '../../engine/games/games';
import { call, type Input } from './api';
import { notify } from './notices.svelte';
import { forgetVisitor, mode } from './settings.svelte';

export type Route =
  | { screen: 'home' | 'about' | 'simulator' | 'history' | 'scenarios' | 'classroom' }
  | { screen: 'attract' | 'rest' | 'menu' | 'staff' | 'branding' | 'languages' | 'society' }
  | { screen: 'new'; game: Setup['game']; scenario?: string }
  | { screen: 'rules'; game: Setup['game']; setup?: Setup }
  | { screen: 'play' | 'visit' | 'closing'; id: string }
  | { screen: 'choices'; id?: string }
  | { screen: 'question'; setup?: Setup }
  | { screen: 'review'; source: Input<'review.open'>; at?: number; back?: Route }
  | { screen: 'compare'; ids: string[] }
  | { screen: 'editor'; id: string; copy: boolean }
  | { screen: 'student'; lesson?: string; session?: string }
  | { screen: 'kiosk' | 'room' | 'room-projector' }
  | { screen: 'lesson'; id?: string; copy?: boolean; ready?: string }
  | { screen: 'projector'; lesson: string; opening?: boolean }
  | { screen: 'class' | 'debrief' | 'marks'; lesson: string };

/**
 * The route is kept in the address, so that a renderer reloaded after a crash comes back to it.
 * A browser remembers every address, so a device keeps it out of sight.
 */
function savedRoute(): Route {
  if (mode.device) return history.state ?? { screen: 'home' };
  try {
    return JSON.parse(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return { screen: 'home' };
  }
}

/** An exhibit's home. */
const ATTRACT: Route = { screen: 'attract' };

/** A classroom kiosk has these screens and no others. */
const STUDENT: Route = { screen: 'student' };
const IN_CLASS: Route['screen'][] = ['student', 'play', 'choices', 'kiosk'];

/** Screens behind the PIN, which lock by themselves and may tell of damage. */
export function isForStaff({ screen }: Route): boolean {
  return ['staff', 'branding', 'languages', 'kiosk'].includes(screen);
}

/** Where the PIN leads in an exhibit: back to changes that were left unsaved, if there are any. */
export const staffDoor = { route: (): Route => ({ screen: 'staff' }) };

let route = $state.raw(savedRoute());

export function currentRoute(): Route {
  if (mode.classroom) return IN_CLASS.includes(route.screen) ? route : STUDENT;
  return mode.exhibit && route.screen === 'home' ? ATTRACT : route;
}

/**
 * A visit and a staff session end here and nowhere else, so no screen can forget to end them. The
 * attract loop is shown to nobody in particular, and staff keep their powers only on their screens.
 */
export function go(to: Route): void {
  // An effect that calls this must not come to depend on the route, or it would never stop.
  const wasStaff = isForStaff(untrack(currentRoute));
  route = to;
  address(to);
  const now = untrack(currentRoute);
  const staffLeft = (mode.exhibit || mode.classroom) && wasStaff && !isForStaff(now);
  if (staffLeft || (mode.exhibit && now.screen === 'attract')) void startAfresh();
}

async function startAfresh(): Promise<void> {
  notify(null);
  // A team that its teacher interrupted keeps its choices.
  await call('exhibit.reset').finally(() => mode.exhibit && forgetVisitor());
}

function address(to: Route): void {
  if (mode.device) history.replaceState(to, '');
  else history.replaceState(null, '', `#${encodeURIComponent(JSON.stringify(to))}`);
}

/** Each new route is drawn afresh, which closes the dialogs of the last, even on the same screen. */
export function goHome(): void {
  go({ screen: mode.exhibit ? 'attract' : 'home' });
}

/** For a screen that cannot be shown without `loading`. The failure is still reported. */
export function orGoHome<Value>(loading: Promise<Value>): Promise<Value> {
  return new Promise((resolve) => {
    void loading.then(resolve, (error: unknown) => {
      goHome();
      throw error;
    });
  });
}
