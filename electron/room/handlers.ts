import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import { Erased } from '../../db/classroom/erased';
import { SIDES } from '../../engine/chess/pieces';
import { idSchema, type Lesson } from '../../engine/classroom/lesson';
import {
  holdSchema,
  JOIN_DIGITS,
  type RoomRecord,
  type RoomView,
} from '../../engine/classroom/room';
import { inLesson, namesSchema, type Team } from '../../engine/classroom/team';
import { setupSchema } from '../../engine/games/games';
import { playersSchema, seedSchema } from '../../engine/games/session';
import type { Context } from '../app/context';
import { createSession, findSession } from '../app/sessions';
import { AppError, unsettle } from '../base/failure';
import { leaveOut, renameTeam } from '../classroom/teamwork';
import { handler } from '../gateway/handler';
import { EVERY_ADDRESS } from './addresses';
import { pairHandlers } from './pair-handlers';
import type { Room } from './room';

const USUAL_PORT = 8420;
/** Seconds. */
const LONGEST_TIMER = 3 * 3600;

const controlsSchema = z
  .object({
    paused: z.boolean(),
    hold: holdSchema.nullable(),
    doorClosed: z.boolean(),
    timer: z.int().min(1).max(LONGEST_TIMER).nullable(),
  })
  .partial();

/** A session to go on with, or a new one. */
const gameSchema = z.union([
  z.string(),
  z.object({
    setup: setupSchema,
    players: playersSchema,
    unaided: z.boolean().optional(),
    seed: seedSchema.optional(),
  }),
]);

function newRecord(lesson: string | null): RoomRecord {
  const code = `${randomInt(10 ** (JOIN_DIGITS - 1), 10 ** JOIN_DIGITS)}`;
  const controls = { paused: false, hold: null, timer: null, doorClosed: false };
  return { lesson, code, port: USUAL_PORT, url: '', openedAt: Date.now(), ...controls };
}

/** For `--room`. Gives the address that students open, with its joining code. */
export async function openRoomAtLaunch({ store, dispatch }: Context): Promise<string> {
  const erased = new Erased(store);
  const latest = store.lessons
    .all()
    .findLast(({ id, content }) => !content.outdated && !erased.hasLesson(id));
  if (!latest)
    throw new Error('--room needs a lesson, and there is none. Make or import one first.');
  const launcher = { rank: () => 'staff' as const, send() {} };
  const { addresses, code } = unsettle(
    await dispatch(launcher, 'room.open', { lesson: latest.id }),
  ) as RoomView;
  return `${addresses.at(0)?.url ?? `http://localhost:${store.settings.room?.port}`}/#${code}`;
}

/** What the teacher does with the room. `root` is the students' page, as built. */
export function roomHandlers(context: Context, root = join(import.meta.dirname, '../room')) {
  const { exhibit } = context;
  let latest: Room | undefined;
  /** Opening and closing take turns, so that two presses cannot leave a server behind. */
  let line: Promise<unknown> = Promise.resolve();

  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = line.then(work);
    line = turn.catch(() => {});
    return turn;
  }

  exhibit.events.on('lock', () => latest?.stands());
  // Devices are told, and forget the lesson. Only a room that was cut off is offered again.
  app.on('before-quit', () => void latest?.close());
  // A stray press on the window's corner must not put a class out.
  context.window.on('close', (event) => {
    if (!latest?.stands() || !latest.students.some(({ link }) => link?.open)) return;
    event.preventDefault();
    context.clients.broadcast('quitting', null);
  });

  function room(): Room {
    if (!latest?.stands()) throw new AppError('invalid', { code: 'roomClosed' });
    return latest;
  }

  function usable(id: string): Lesson | undefined {
    return new Erased(context.store).hasLesson(id) ? undefined : context.store.lessons.find(id);
  }

  /** The room that was open when the app last stopped, if its lesson is still there. */
  function interrupted(): RoomRecord | null {
    const record = latest || exhibit.locked ? null : context.store.settings.room;
    return record && (record.lesson === null || usable(record.lesson)) ? record : null;
  }

  async function open(id: string | null): Promise<RoomView> {
    if (exhibit.locked) throw new AppError('invalid', { code: 'roomLocked' });
    const now = latest?.look();
    if (now && (now.lesson?.id ?? null) === id) return now;
    // Another class's devices are never put out by a stray press.
    if (now) throw new AppError('invalid', { code: 'roomOpen' });
    if (id !== null && !usable(id))
      throw context.store.lessons.find(id)
        ? new AppError('invalid', { code: 'lessonErased' })
        : new AppError('not-found', `There is no lesson ${id}.`);

    // Its port may not be free yet.
    await latest?.close();
    // The server's libraries are loaded only now.
    const { Room } = await import('./room');
    const before = interrupted();
    if (before?.lesson !== id) context.store.settings.forgetRoom();
    const record = before?.lesson === id ? before : newRecord(id);
    const { host = EVERY_ADDRESS, port = 0 } = context.options.room ?? {};
    const anyPort = context.options.room && !record.url ? 0 : record.port;
    const opened = new Room(context, record, { host, port: port || anyPort, orAny: !port, root });
    await opened.open();
    latest = opened;
    const view = opened.look();
    if (!view) throw new AppError('invalid', { code: 'roomClosed' });
    return view;
  }

  async function openForFriends(game: z.infer<typeof gameSchema>): Promise<RoomView> {
    const saved = typeof game === 'string' ? findSession(context, game) : undefined;
    const { players } = typeof game === 'string' ? findSession(context, game) : game;
    if (SIDES.some((side) => players[side].level) || (saved && (saved.real || inLesson(saved))))
      throw new AppError(
        'invalid',
        'Two devices are for two people, with no lesson and no real dice.',
      );
    // The sides of a room that was cut off belong to its own game.
    if (interrupted()?.match && interrupted()?.match?.id !== game)
      context.store.settings.forgetRoom();
    await open(null);
    const id = typeof game === 'string' ? game : createSession(context, game);
    const { match, students } = room();
    if (match?.id !== id) {
      // Whoever is still here chooses a side again.
      for (const student of students) student.pairUp(null, undefined);
      room().control({ match: { id, swaps: 0 } });
    }
    const view = room().look();
    if (!view) throw new AppError('invalid', { code: 'roomClosed' });
    return view;
  }

  function teamOf(id: string): Team {
    const team = room().look() && room().roll.entries.get(id)?.team;
    if (!team) throw new AppError('not-found', `There is no team ${id} in the room.`);
    return team;
  }

  function setLeftOut(id: string, leftOut: boolean): void {
    leaveOut(context.store, teamOf(id), leftOut);
    room().tick();
  }

  return {
    ...pairHandlers(context, room),

    'room.state': handler(z.void(), () => {
      const record = interrupted();
      const lesson = usable(record?.lesson ?? '');
      return {
        view: latest?.look() ?? null,
        interrupted: record && {
          lesson: lesson ? { id: lesson.id, title: lesson.title, group: lesson.group } : null,
        },
      };
    }),

    'room.open': handler(z.object({ lesson: idSchema.nullable() }), ({ lesson }) =>
      inTurn(() => open(lesson)),
    ),

    'room.openForFriends': handler(gameSchema, (game) => inTurn(() => openForFriends(game))),

    'room.reopen': handler(z.void(), () =>
      inTurn(async () => {
        const record = interrupted();
        const view = record ? await open(record.lesson) : latest?.look();
        if (!view) throw new AppError('invalid', { code: 'roomClosed' });
        return view;
      }),
    ),

    // It also declines to reopen.
    'room.close': handler(z.void(), () =>
      inTurn(async () => (latest ? latest.close() : context.store.settings.forgetRoom())),
    ),

    'room.control': handler(controlsSchema, ({ timer, ...rest }) =>
      room().control({
        ...Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== undefined)),
        ...(timer !== undefined && {
          timer: timer === null ? null : { seconds: timer, endsAt: Date.now() + 1000 * timer },
        }),
      }),
    ),

    'room.finish': handler(z.void(), () => room().finish()),

    'room.rename': handler(
      z.object({ team: idSchema, names: namesSchema }),
      ({ team: id, names }) => {
        const team = teamOf(id);
        const lesson = usable(team.lesson);
        if (!lesson) throw new AppError('invalid', { code: 'lessonErased' });
        renameTeam(context.store, lesson, team, names);
        room().refresh([id]);
      },
    ),

    // Its work is kept, and left out of the debrief.
    'room.remove': handler(idSchema, (id) => setLeftOut(id, true)),

    'room.bringBack': handler(idSchema, (id) => setLeftOut(id, false)),
  };
}
