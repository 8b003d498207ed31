import { z } from 'zod';
import { Erased } from '../../../db/classroom/erased';
import { nicknamesOf } from '../../../db/classroom/marks';
import { scenarioSchema } from '../../../engine/citizens/scenario';
import type { Lesson } from '../../../engine/classroom/lesson';
import { isForPairs } from '../../../engine/classroom/pair';
import { namesSchema, sameName } from '../../../engine/classroom/team';
import { ballotSchema } from '../../../engine/classroom/vote';
import { REFLECTION_LENGTH } from '../../../engine/games/session';
import { AppError } from '../../base/failure';
import {
  beginWork,
  drawLot,
  saveBallot,
  saveChoice,
  finishWork,
  formTeam,
  livesOf,
  saveAnswer,
  takenName,
  teamsOfGroup,
} from '../teamwork';
import type { Context } from '../../app/context';
import { createSession, findSession, recordingOf } from '../../app/sessions';
import { visitorHandler } from '../../gateway/handler';
import { perClient } from '../../app/per-client';
import { Guesses } from '../guesses';
import { realTables } from '../real-tables';
import { TeamSeat } from '../team-seat';

const percentSchema = z.int().min(0).max(100);
const choiceSchema = z.union([
  z.object({ start: z.int().min(0) }),
  z.object({ policy: scenarioSchema }),
  z.object({ tax: percentSchema }),
]);
const answerSchema = z.union([
  z.object({ student: z.string(), prediction: percentSchema }),
  z.object({ student: z.string(), question: z.string(), text: z.string().max(REFLECTION_LENGTH) }),
]);

/** One of two who play on a device each gives their nickname with the team's code. */
const reopenSchema = z.union([
  z
    .string()
    .min(1)
    .transform((code) => ({ code, name: undefined })),
  z.object({ code: z.string().min(1), name: namesSchema.element }),
]);

/** But for picking a table, no request of a student's names a team: each acts on the one in the caller's seat, and on no other. */
export function teamHandlers(context: Context) {
  const placeOf = perClient(context, ({ device }) => ({
    seat: new TeamSeat(context, device),
    guesses: new Guesses(),
  }));

  function seated<Schema extends z.ZodType, Output>(
    schema: Schema,
    run: (input: z.output<Schema>, seat: TeamSeat, guesses: Guesses) => Output,
  ) {
    return visitorHandler(schema, (input, client) => {
      const { seat, guesses } = placeOf(client);
      return run(input, seat, guesses);
    });
  }

  function freeNicknames(lesson: Lesson): string[] {
    const { names = [] } = nicknamesOf(context.store, lesson.group) ?? {};
    return names.filter((name) => !takenName(context.store, lesson, [name]));
  }

  function desk(seat: TeamSeat) {
    const { lesson, team } = seat.current();
    return {
      lesson,
      team,
      erased: seat.isErased(lesson),
      // The class's list does not cross the network.
      nicknames: lesson && !team && !seat.device ? freeNicknames(lesson) : [],
      lives: team ? livesOf(context.store, team) : [],
      // A device keeps to its own team.
      tables: lesson?.real === 'board' && !seat.device ? realTables(context.store, lesson) : null,
    };
  }

  return {
    'team.desk': seated(z.void(), (_, seat) => desk(seat)),

    'team.form': seated(namesSchema, (names, seat) => {
      const { store } = context;
      const lesson = seat.vacant();
      const taken = takenName(store, lesson, names);
      if (taken) throw new AppError('invalid', { code: 'nameTaken', name: taken });
      store.db.transaction(() => seat.sit(formTeam(store, lesson, names, !seat.device), 'new'))();
      return desk(seat);
    }),

    'team.reopen': seated(reopenSchema, ({ code, name }, seat, guesses) => {
      const { store } = context;
      const lesson = seat.vacant();
      guesses.attempt(() => {
        const team = teamsOfGroup(store, lesson).find(
          (each) => each.code === code && !new Erased(store).hasTeam(each),
        );
        if (!team) throw new AppError('invalid', { code: 'wrongCode' });
        if (name === undefined) return seat.sit(team);
        const theirs = store.lessons.find(team.lesson);
        const place = ([0, 1] as const).find((each) =>
          sameName(team.students.at(each)?.name ?? '', name),
        );
        if (!theirs || !isForPairs(theirs) || team.students.length !== 2 || place === undefined)
          throw new AppError('invalid', { code: 'whichOfPair' });
        seat.sit(team, undefined, place);
      });
      return desk(seat);
    }),

    'team.pickTable': seated(z.string(), (id, seat) => {
      seat.vacant();
      const listed = desk(seat).tables?.some(({ team }) => team === id);
      const team = listed && context.store.teams.find(id);
      if (!team) throw new AppError('invalid', { code: 'notNow' });
      seat.sit(team);
      return desk(seat);
    }),

    'team.choose': seated(choiceSchema, (choice, seat) => saveChoice(...seat.atWork(), choice)),

    'team.say': seated(answerSchema, (answer, seat) => saveAnswer(...seat.atWork(), answer)),

    'team.vote': seated(ballotSchema.extend({ student: z.string() }), (ballot, seat) =>
      saveBallot(...seat.atWork(), ballot),
    ),

    'team.drawLot': seated(z.void(), (_, seat) => {
      const work = seat.atWork();
      return seat.agrees('lot') ? drawLot(...work, !seat.device) : work[2];
    }),

    'team.begin': seated(z.void(), (_, seat) => {
      const lives = livesOf(context.store, seat.atWork()[2]);
      const carriesOn = lives.some(({ over }) => !over);
      if (!carriesOn && !seat.agrees(lives.length > 0 ? 'again' : 'begin')) return desk(seat);
      context.store.db.transaction(() => {
        const life = beginWork(...seat.atWork());
        if (life) createSession(context, life);
      })();
      return desk(seat);
    }),

    'team.recording': visitorHandler(z.string(), (id) => recordingOf(findSession(context, id))),

    'team.leave': seated(z.object({ finished: z.boolean() }), ({ finished }, seat) => {
      const work = seat.atWork();
      // Of two devices, the last to leave hands in.
      if (finished && !seat.device?.accompanied) finishWork(...work);
      seat.sit(null);
      return desk(seat);
    }),
  };
}
