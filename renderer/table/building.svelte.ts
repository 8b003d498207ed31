import { getContext, setContext } from 'svelte';

/** In the order in which they are added. The table is hidden until `shown`. */
const STEPS = ['frame', 'left', 'right', 'moves', 'controls', 'board', 'shown', 'card'] as const;
type Reached = (step: (typeof STEPS)[number]) => boolean;

const KEY = Symbol();

/** Builds a table in a task for each part. All at once, it holds a slow machine up for a second. */
export function buildInSteps(): Reached {
  let done = $state(0);
  $effect(() => {
    if (done === STEPS.length - 1) return;
    // Timers are made to wait once they nest, and in a tab that is hidden.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done++;
    port2.postMessage(null);
    return () => port1.close();
  });
  return setContext<Reached>(KEY, (step) => done >= STEPS.indexOf(step));
}

/** For a part of the table that is being built. */
export const building = (): Reached => getContext(KEY);
