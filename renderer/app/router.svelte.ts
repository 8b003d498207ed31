import type { Setup } from '../../engine/games';
import type { Players } from '../../engine/session';
import type { Input } from './api';
import { mode } from './settings.svelte';

export type Route =
  | { screen: 'home' | 'about' | 'simulator' | 'history' | 'scenarios' | 'classroom' | 'lesson' }
  | { screen: 'attract' | 'menu' | 'staff' }
  | { screen: 'new'; game: Setup['game']; scenario?: string }
  | { screen: 'rules'; game: Setup['game'] }
  | { screen: 'play' | 'reflection' | 'closing'; id: string }
  | { screen: 'review'; source: Input<'review.open'> }
  | { screen: 'compare'; ids: string[] }
  | { screen: 'editor'; id: string; copy: boolean }
  | { screen: 'student'; group: string; swapped?: Players }
  | { screen: 'debrief'; group: string };

/** The route is kept in the address, so that a renderer reloaded after a crash comes back to it. */
function savedRoute(): Route {
  try {
    return JSON.parse(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return { screen: 'home' };
  }
}

/** An exhibit's home. */
const ATTRACT: Route = { screen: 'attract' };

let route = $state.raw(savedRoute());

export function currentRoute(): Route {
  return mode.exhibit && route.screen === 'home' ? ATTRACT : route;
}

export function go(to: Route): void {
  route = to;
  history.replaceState(null, '', `#${encodeURIComponent(JSON.stringify(to))}`);
}

export function goHome(): void {
  go({ screen: 'home' });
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
