import { z } from 'zod';
import { AppError } from '../base/failure';
import type { Device } from './clients';

export interface StudentCall {
  /** It names a session, as its payload or its `id`, which must be the device's own. */
  session?: true;
  /** It changes the team, so its number is stored with the change. A repeat is told the `desk` or the `team`. */
  writes?: 'desk' | 'team';
  /** It tries a code, so wrong ones from one address are slowed. */
  guesses?: true;
  /** It keeps threads busy, so devices take turns. */
  simulates?: true;
}

/** All that a device in the room may ask for. Any other handler is closed to it. */
export const STUDENT_CALLS = new Map<string, StudentCall>(
  Object.entries({
    'languages.list': {},
    'languages.own': {},
    'team.desk': {},
    'languages.readyKeys': {},
    'team.form': { writes: 'desk' },
    'team.reopen': { writes: 'desk', guesses: true },
    'team.choose': { writes: 'team' },
    'team.say': { writes: 'team' },
    'team.vote': { writes: 'team' },
    'team.drawLot': { writes: 'team' },
    'team.begin': { writes: 'desk' },
    'team.leave': { writes: 'desk' },
    'team.recording': { session: true },
    'pair.seek': {},
    'pair.join': { writes: 'desk', guesses: true },
    'pair.sit': { writes: 'desk' },
    'pair.propose': { session: true },
    'pair.withdraw': {},
    'pair.leave': {},
    'play.open': { session: true },
    // An intent names the moment that it was made at, so a repeat is stale.
    'play.act': { session: true },
    'play.correct': { session: true },
    'play.hint': { session: true },
    'play.stop': { session: true },
    'account.of': { session: true, simulates: true },
    'ways.ranges': { session: true, simulates: true },
    'ways.replay': { session: true, simulates: true },
    'odds.advance': { simulates: true },
    'odds.twoStarts': { simulates: true },
    'society.run': {},
    'society.read': {},
    'society.stop': {},
  } satisfies Record<string, StudentCall>),
);

const sessionSchema = z.union([z.string(), z.object({ id: z.string() }).transform(({ id }) => id)]);

export function checkStudentCall(
  device: Device | undefined,
  name: string,
  schema: z.ZodType,
  payload: unknown,
): void {
  const call = STUDENT_CALLS.get(name);
  if (!call || !device) throw new AppError('invalid', { code: 'notForStudents' });
  if (!call.session) return;
  // As the handler will read it.
  const id = sessionSchema.safeParse(schema.parse(payload)).data;
  if (id === undefined || !device.mayOpen(id))
    throw new AppError('invalid', { code: 'notForStudents' });
}
