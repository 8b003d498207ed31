import { AppError, describeFailure, type Settled } from '../base/failure';
import { log } from '../base/log';
import { reaches } from '../base/rank';
import type { Client } from './clients';
import type { Handler } from './handler';
import { checkStudentCall } from './student-calls';

export type Dispatch = (
  client: Client,
  name: unknown,
  payload: unknown,
  /** Stands between the checks and the handler, while the database is sure to be open. */
  around?: (run: () => unknown) => unknown,
) => Promise<Settled<unknown>>;

/**
 * The only way to the handlers, for any transport. It checks who asks; each handler checks what is
 * asked. `guard` holds a request back while the database is being repaired.
 */
export function createDispatch(
  handlers: Record<string, Handler>,
  guard: (request: () => Promise<unknown>) => Promise<unknown>,
): Dispatch {
  return async (client, name, payload, around = (run) => run()) => {
    try {
      if (typeof name !== 'string' || !Object.hasOwn(handlers, name)) {
        throw new AppError('invalid', 'There is no such request.');
      }
      const [rank, handler] = [client.rank(), handlers[name]];
      if (rank === 'student') checkStudentCall(client.device, name, handler.schema, payload);
      else if (!reaches(rank, handler.rank)) throw new AppError('invalid', { code: 'needsPin' });
      return { value: await guard(async () => around(() => handler.run(payload, client))) };
    } catch (error) {
      const failure = describeFailure(error);
      if (failure.code !== 'invalid') log.warn(`${name} failed:`, error);
      return { failure };
    }
  };
}
