import type { Component } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { currentRoute, type Route } from '../base/router.svelte';
import { loadViews } from '../table/presenter';

type Name = Route['screen'];

export type Screens<Names extends Name> = {
  [Each in Names]: () => Promise<{
    default: (internals: never, props: Omit<Route & { screen: Each }, 'screen'>) => unknown;
  }>;
};

/** These need no game's views, or load those of the one game that they show. */
const LIGHT: Name[] = ['home', 'attract', 'menu', 'play', 'visit', 'choices', 'student'];

const loaded = new SvelteMap<Name, Component<Route>>();

/** Loads the screen of the current route. */
export async function loadScreen(screens: Partial<Screens<Name>>): Promise<void> {
  const { screen } = currentRoute();
  const [module] = await Promise.all([screens[screen]?.(), LIGHT.includes(screen) || loadViews()]);
  loaded.set(screen, module?.default as unknown as Component<Route>);
}

/**
 * The current route, once its screen has loaded. Until then the last one stays, so nothing
 * flashes, and takes no input, which would be meant for the next.
 */
export function shownScreen(screens: Partial<Screens<Name>>): {
  readonly route: Route;
  readonly Screen: Component<Route> | undefined;
} {
  let last = currentRoute();
  const ready = $derived(loaded.has(currentRoute().screen));
  const route = $derived.by(() => {
    if (ready) last = currentRoute();
    return last;
  });
  const Screen = $derived(loaded.get(route.screen));
  $effect.pre(() => {
    document.body.inert = !ready;
    if (!ready) void loadScreen(screens);
    return () => (document.body.inert = false);
  });
  return {
    get route() {
      return route;
    },
    get Screen() {
      return Screen;
    },
  };
}
