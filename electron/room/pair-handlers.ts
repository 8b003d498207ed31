import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { SIDES, type Side } from '../../engine/chess/pieces';
import { isForPairs, sideAt } from '../../engine/classroom/pair';
import { CODE_DIGITS, namesSchema, sameName } from '../../engine/classroom/team';
import { NAME_LENGTH, nameSchema } from '../../engine/games/session';
import type { Lesson } from '../../engine/classroom/lesson';
import { takeBackAsker, takeBackPoint } from '../../engine/games/take-back';
import type { Context } from '../app/context';
import { perClient } from '../app/per-client';
import { createSession } from '../app/sessions';
import { AppError } from '../base/failure';
import { Guesses } from '../classroom/guesses';
import { formTeam, takenName } from '../classroom/teamwork';
import type { Client } from '../gateway/clients';
import { visitorHandler } from '../gateway/handler';
import type { LiveSession } from '../play/live-session';
import { takeBack } from '../play/take-back';
import type { Room } from './room';
import type { Student } from './student';

function refuse(code: 'notNow' | 'sideTaken' | 'wrongPartnerCode'): never {
  throw new AppError('invalid', { code });
}

/** Whose last choice a take-back would undo. */
function askerOf(live: LiveSession): Side | null {
  const { frames, head } = live.view();
  const at = takeBackPoint(frames, head.players);
  return at === null ? null : takeBackAsker(frames, at);
}

const proposalSchema = z.object({
  kind: z.enum(['draw', 'takeBack', 'again']),
  /** The moment that it is made at, so that a repeat is stale. */
  id: z.string(),
  at: z.int().min(0),
});

/** What a device asks for, to play another. `open` gives the open room. */
export function pairHandlers(context: Context, open: () => Room) {
  const guessesOf = perClient(context, () => new Guesses());

  function onDevice<Schema extends z.ZodType, Output>(
    schema: Schema,
    run: (input: z.output<Schema>, student: Student, room: Room, client: Client) => Output,
  ) {
    return visitorHandler(schema, (input, client) => {
      const room = open();
      const student = room.students.find((each) => each === client.device) ?? refuse('notNow');
      return run(input, student, room, client);
    });
  }

  function lessonFor(student: Student, { lesson }: Room, names: string[]): Lesson {
    if (!lesson || !isForPairs(lesson) || student.team) refuse('notNow');
    const twice = names.length > 1 && sameName(names[0], names[1]) ? names[0] : undefined;
    const name = twice ?? takenName(context.store, lesson, names);
    if (name) throw new AppError('invalid', { code: 'nameTaken', name });
    return lesson;
  }

  return {
    // There is no team until one has typed the other's code, so it does not matter who goes first.
    'pair.seek': onDevice(namesSchema.element.nullable(), (name, student, room) => {
      if (name === null) return void (student.seeking = undefined);
      lessonFor(student, room, [name]);
      const inUse = new Set(room.students.map(({ seeking }) => seeking?.code));
      let code = student.seeking?.code;
      while (!code) {
        const drawn = `${randomInt(10 ** (CODE_DIGITS - 1), 10 ** CODE_DIGITS)}`;
        if (!inUse.has(drawn)) code = drawn;
      }
      student.seeking = { name, code };
    }),

    'pair.join': onDevice(z.string().max(40), (code, student, room, client) => {
      const partner = room.students.find((each) => each !== student && each.seeking?.code === code);
      guessesOf(client).attempt(() => void (partner ?? refuse('wrongPartnerCode')));
      if (!partner?.seeking || !student.seeking) refuse('notNow');
      const names = [partner.seeking.name, student.seeking.name];
      const team = formTeam(context.store, lessonFor(student, room, names), names, false);
      student.sit(team, 'new', 1);
      partner.pairUp(team.id, 0);
    }),

    // A side whose device has gone can be taken again, and keeps its name.
    'pair.sit': onDevice(
      z.object({ side: z.enum(SIDES), name: z.string().max(NAME_LENGTH).pipe(nameSchema) }),
      ({ side, name }, student, { match, pairs }) => {
        const live = match && pairs.gameOf(null);
        if (!live || student.place !== null) refuse('notNow');
        const place = sideAt(0, match.swaps) === side ? 0 : 1;
        if (pairs.holderOf(null, place)?.link?.open) refuse('sideTaken');
        const { id, players } = live.session;
        if (!players[side].name) {
          context.store.sessions.annotate(id, { players: { ...players, [side]: { name } } });
          pairs.gameOf(null, true);
        }
        student.pairUp(null, place);
      },
    ),

    'pair.propose': onDevice(proposalSchema, async ({ kind, id, at }, student, room) => {
      const { pairs, match } = room;
      const live = student.place === null ? undefined : pairs.gameOf(student.team);
      if (!live) refuse('notNow');
      const { session } = live;
      if (id !== session.id || at !== session.events.length) return;
      const { awaiting } = live.view(at);
      // A team's games stay as they were played, and it begins its second by `team.begin`.
      const due = { draw: awaiting === 'move', takeBack: match, again: match && !awaiting };
      if (!due[kind]) refuse('notNow');
      // Nobody asks to undo the other's move. They can only agree to it.
      const answers = pairs.proposalOf(student.team)?.kind === kind;
      if (kind === 'takeBack' && !answers && askerOf(live) !== pairs.sideIn(student, id))
        refuse('notNow');
      if (!pairs.agrees(student, kind)) return;

      if (kind === 'draw') await live.act(at, { type: 'draw' });
      else if (kind === 'takeBack') {
        takeBack(context.store, session);
        pairs.gameOf(null, true);
      } else if (match) {
        const { setup, players } = session;
        const swapped = { white: players.black, black: players.white };
        const next = createSession(context, { setup, players: swapped, unaided: session.unaided });
        room.control({ match: { id: next, swaps: match.swaps + 1, before: id } });
      }
    }),

    // It declines the other's proposal, or takes back one's own.
    'pair.withdraw': onDevice(z.void(), (_, student, { pairs }) => {
      if (student.place !== null) pairs.withdraw(student);
    }),

    'pair.leave': onDevice(z.void(), (_, student, room) =>
      room.lesson ? refuse('notNow') : room.seeOut(student),
    ),
  };
}
