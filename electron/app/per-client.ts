import type { Client } from '../gateway/clients';
import type { Context } from './context';

/**
 * A handler's state, kept apart for each device in the room and for this machine's own windows.
 * `reset` is called when whoever was there has gone.
 */
export function perClient<State>(
  { exhibit }: Pick<Context, 'exhibit'>,
  make: (client: Client) => State,
  reset?: (state: State) => void,
): (client: Client) => State {
  const states = new WeakMap<object, State>();
  return (client) => {
    const owner = client.device ?? exhibit;
    const known = states.get(owner);
    if (known) return known;
    const state = make(client);
    states.set(owner, state);
    if (client.device) client.device.events.on('reset', () => reset?.(state));
    else exhibit.events.on('reset', () => reset?.(state));
    return state;
  };
}
