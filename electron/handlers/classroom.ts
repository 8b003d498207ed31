import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { eraseGroup } from '../../db/erase';
import { debriefCsv, type Cohort } from '../../engine/classroom/debrief';
import { makeLessonFile, parseLessonFile } from '../../engine/classroom/files';
import { lessonSchema, type Lesson } from '../../engine/classroom/lesson';
import { answersSchema, playersSchema } from '../../engine/session';
import type { Context } from '../context';
import { AppError } from '../failure';
import { fileNameFor, openWith, saveAs } from '../file-dialogs';
import { begin, findSession } from '../sessions';
import { handler } from './handler';

/** More lines than this could not be told apart on a projector. */
const MOST_DEBRIEFED = 1000;

/** A group has one lesson, so its name is the lesson's id. */
export function classroomHandlers(context: Context) {
  const lessons = (): Lesson[] => context.store.lessons.all().map(({ content }) => content);

  function lessonOf(group: string): Lesson {
    const lesson = lessons().find((each) => each.group === group);
    if (!lesson) throw new AppError('not-found', `There is no lesson for ${group}.`);
    return lesson;
  }

  function cohortsOf(group: string): Promise<Cohort[]> {
    const listed = context.store.history.page({ group, game: 'citizens' }, MOST_DEBRIEFED);
    return context.labourers.runPure(
      'debrief',
      listed.map(({ id }) => findSession(context, id)),
    );
  }

  return {
    'lessons.list': handler(z.void(), lessons),

    'lessons.save': handler(lessonSchema, (lesson) =>
      context.store.lessons.put(lesson.group, lesson),
    ),

    'lessons.delete': handler(z.string(), (group) => context.store.lessons.remove(group)),

    'lessons.export': handler(z.string(), (group) =>
      saveAs(context.window, fileNameFor(group, 'lesson.json'), makeLessonFile(lessonOf(group))),
    ),

    // Gives back the lesson that was replaced, if one was, so that it can be undone.
    'lessons.import': handler(z.void(), async () => {
      const lesson = await openWith(context.window, parseLessonFile);
      if (!lesson) return null;
      const replaced = lessons().find(({ group }) => group === lesson.group) ?? null;
      context.store.lessons.put(lesson.group, lesson);
      return replaced;
    }),

    'lessons.drawLot': handler(z.string(), (group) => randomInt(lessonOf(group).scenarios.length)),

    'lessons.start': handler(
      z.object({
        group: z.string(),
        scenario: z.int().min(0),
        players: playersSchema,
        prediction: answersSchema.shape.prediction,
      }),
      ({ group, scenario: index, players, prediction }) => {
        const { scenarios, opponent, seed } = lessonOf(group);
        const scenario = scenarios.at(index);
        if (!scenario) throw new AppError('not-found', 'The lesson has no such scenario.');
        return begin(context, {
          setup: { game: 'citizens', scenario },
          players: opponent ? { ...players, black: { name: '', level: opponent } } : players,
          seed: seed ?? undefined,
          group,
          lesson: { prediction },
        });
      },
    ),

    'lessons.reflect': handler(
      z.object({ id: z.string(), reflection: answersSchema.shape.reflection }),
      ({ id, reflection }) => {
        const { lesson } = findSession(context, id);
        // Dated, so that a machine which has this session already takes the answer when merging.
        context.store.sessions.annotate(id, {
          lesson: { ...lesson, reflection },
          updatedAt: Date.now(),
        });
      },
    ),

    'debrief.open': handler(z.string(), async (group) => ({
      cohorts: await cohortsOf(group),
      omitted: Math.max(
        0,
        context.store.history.count({ group, game: 'citizens' }) - MOST_DEBRIEFED,
      ),
    })),

    'debrief.export': handler(
      z.object({ group: z.string(), odds: z.array(z.number().nullable()) }),
      async ({ group, odds }) =>
        saveAs(
          context.window,
          fileNameFor(group, 'debrief.csv'),
          debriefCsv(group, await cohortsOf(group), odds),
        ),
    ),

    'debrief.erase': handler(z.string().min(1), (group) => eraseGroup(context.store, group)),
  };
}
