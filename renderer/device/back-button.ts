/** A swipe or the browser's Back button must not take a student out of the lesson. */
import { currentRoute } from '../base/router.svelte';

/** The entry of the browser's history that Back lands on. It is also a route, in case it is reloaded. */
const CATCH = { screen: 'home', catches: true };

export function catchBack(): void {
  // After a reload, it is there already.
  if (history.state && !history.state.catches) return;
  history.replaceState(CATCH, '');
  history.pushState(currentRoute(), '');
}

export function watchBack(isInside: () => boolean): void {
  addEventListener('popstate', ({ state }) => {
    if (state?.catches) history.go(isInside() ? 1 : -1);
  });
}
